import { Get, Param, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { ScorecardChoices, ScorecardView } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, LeagueController, Reads, Replays } from '@warledger/platform';
import { whole } from '@warledger/rules';
import { keywordsToDeclare, missionsFor, secondariesFor, otherSide, SIDES } from '@warledger/rules/matched-play';
import { KnownBattles } from '../battles/battles';
import { withFacts, withLosses } from '../battles/losses';
import { plays } from '../card/permissions';
import { scorecardDecider } from '../card/scorecard.decider';
import { Scorecards } from '../card/scorecards';
import { Steps } from '../card/steps';
import { summaryOf } from './summary';
import { viewOf } from './view';

class ScorecardQuery {
  @Field(Type.Optional(whole('The page to ask about: 0 before the battle, or a turn. Without it, the latest.', 0, 21)))
  page?: number;
}

const Existence = Type.Object({
  status: Type.Union([Type.Literal('none'), ...ScorecardView.properties.status.anyOf]),
});

@LeagueController('scorecards/:battleId', 'Scorecards')
export class ScorecardReadingController {
  constructor(
    private readonly scorecards: Scorecards,
    private readonly battles: KnownBattles,
    private readonly steps: Steps,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  @Replays('visitor', "Get a battle's scorecard, with every line of both scores", ScorecardView)
  async get(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Query() { page }: ScorecardQuery,
  ): Promise<ScorecardView> {
    const scene = await this.scorecards.scene(caller, battleId);
    const { league, card, by } = scene;
    const { asOf } = caller.principal;
    const own = asOf ? [] : card.seals.filter(({ side }) => plays(card, by, side));
    const frozen = card.status === 'closed' ? card.closing?.fromBattle : undefined;
    const [losses, secrets, reasons] = await Promise.all([
      frozen ? undefined : this.battles.losses(league, battleId, asOf && (asOf['battle-resolution'] ?? 0)),
      this.steps.open(league, own),
      this.ledger.vault.getMany(league, card.corrections),
    ]);
    const corrections = card.corrections.map((digest) => reasons.get(digest)?.text ?? '');
    const game = losses ? withLosses(card, losses) : withFacts(card.game, frozen ?? []);
    return viewOf(scene, { game, withdrawn: losses?.withdrawn, page, secrets, corrections });
  }

  @Get('status')
  @Replays('visitor', 'Say whether a battle has a scorecard, and whether it is open', Existence)
  async status(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Static<typeof Existence>> {
    const { state } = await this.ledger.stateOf(scorecardDecider, caller.league, battleId, caller.asOf);
    return { status: state.battleId ? state.status : 'none' };
  }

  @Get('choices')
  @Reads('visitor', 'List the sizes, missions, armies and secondaries to choose from', ScorecardChoices)
  async choices(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<ScorecardChoices> {
    const { league, battle, pack, card } = await this.scorecards.scene(caller, battleId);
    const { game } = card;
    const sides = SIDES.map(async (side) => {
      const army = await this.battles.army(league, pack, battle, side);
      const offered = pack.picks ? secondariesFor(pack, game.armies[side], game.armies[otherSide(side)]) : [];
      return {
        onRecord: army && { source: army.source, units: army.units.map(({ name, points }) => ({ name, points })) },
        secondaries: offered.map((each) => ({
          id: each.id,
          name: each.name,
          category: each.category,
          summary: summaryOf(each),
        })),
      };
    });
    return {
      sizes: (pack.battleSizes ?? []).map(({ id, name, points }) => ({ id, name, points })),
      missions: missionsFor(pack, game).map(({ id, name, roll }) => ({ id, name, roll })),
      factions: (pack.factions ?? []).map(({ id, name, parent }) => ({ id, name, parent })),
      keywords: keywordsToDeclare(pack),
      picks: pack.picks,
      sides: await Promise.all(sides),
    };
  }
}
