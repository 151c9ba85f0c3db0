import { Get, Param, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { CardsDifference, CardView, ForceCards, id, time } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, found, LeagueController, Leagues, Reads, Replays } from '@warledger/platform';
import { total } from '@warledger/rules';
import { foldHistory, Forces, forceStates } from '../force/forces';
import { SERVICE } from '../force/reaction';
import { CardHistory, explainCard, explainForce, ForceHistory } from './explanations';
import { compare, forceView, unitView } from './views';

class CardsQuery {
  @Field(Type.Optional(id('the season; the current one, unless stated'))) season?: string;
  @Field(Type.Optional(id('the one member whose forces are wanted'))) member?: string;
  @Field(Type.Optional(Type.Boolean({ description: 'Only forces with a choice to make.' }))) due?: boolean;
}

const ownEvent = Type.String({ pattern: `^${SERVICE}\\.\\d{1,15}\\.\\d{1,6}$` });

class CardsSince {
  @Field(Type.Union([time('A time.'), ownEvent], { description: "A time, or an event of the force's history." }))
  since!: string;
}

const Summaries = Type.Object({
  forces: Type.Array(
    Type.Composite([
      Type.Omit(ForceCards, ['cards', 'departed']),
      Type.Object({
        honoursToChoose: Type.Integer(),
        due: Type.Array(
          Type.Pick(CardView, ['unitId', 'name', 'honoursToChoose', 'setbacksDue'], {
            title: 'CardWithChoice',
            description: 'A unit with a choice to make.',
          }),
          {
            description: 'The units with a choice to make.',
          },
        ),
      }),
    ]),
  ),
});

const Changes = Type.Object({ changes: CardsDifference });

@LeagueController('cards', 'Crusade cards')
export class CardsController {
  constructor(
    private readonly forces: Forces,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  @Get()
  @Reads('visitor', "List a season's forces with their RP, and the units that have honours due", Summaries)
  async list(@Asking() { league }: Caller, @Query() query: CardsQuery): Promise<Static<typeof Summaries>> {
    const [{ seasonId }, { pack }] = await Promise.all([
      this.leagues.season(league, query.season),
      this.leagues.rules(league),
    ]);
    const where = { seasonId, ...(query.member !== undefined && { memberId: query.member }) };
    const states = await this.ledger.read(forceStates).find(league, { where });
    const forces = states.map((state) => {
      const { cards, departed, ...summary } = forceView({ state, pack });
      const due = cards
        .filter((card) => card.honoursToChoose > 0 || card.setbacksDue)
        .map(({ unitId, name, honoursToChoose, setbacksDue }) => ({ unitId, name, honoursToChoose, setbacksDue }));
      return { ...summary, honoursToChoose: total(due, (card) => card.honoursToChoose), due };
    });
    return {
      forces: forces.filter(({ due }) => !query.due || due.length > 0).sort((a, b) => a.name.localeCompare(b.name)),
    };
  }

  @Get(':forceId')
  @Replays('visitor', "Show a force's RP, tallies, supply and every Crusade card", ForceCards)
  async show(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<ForceCards> {
    return forceView(await this.forces.read(caller, forceId));
  }

  @Get(':forceId/history')
  @Replays('visitor', "Explain a force's RP, supply, tallies and counters, line by line", ForceHistory)
  async history(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<ForceHistory> {
    return explainForce(await this.forces.readHistory(caller, forceId));
  }

  @Get(':forceId/changes')
  @Replays('visitor', 'Compare a force with an earlier moment', Changes)
  async changes(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Query() { since }: CardsSince,
  ): Promise<Static<typeof Changes>> {
    const now = await this.forces.readHistory(caller, forceId);
    const earlier = now.history.filter(({ at, position }) =>
      since.startsWith(SERVICE) ? position <= Number(since.split('.')[1]) : Date.parse(at) <= Date.parse(since),
    );
    return { changes: compare(forceView({ pack: now.pack, state: foldHistory(earlier) }), forceView(now)) };
  }

  @Get(':forceId/units/:unitId')
  @Replays('visitor', 'Show one Crusade card', CardView)
  async card(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
  ): Promise<CardView> {
    return found(unitView(await this.forces.read(caller, forceId), unitId), 'unit');
  }

  @Get(':forceId/units/:unitId/history')
  @Replays('visitor', "Explain a unit's XP, Crusade points, tallies and counters, line by line", CardHistory)
  async cardHistory(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('unitId') unitId: string,
  ): Promise<CardHistory> {
    const force = await this.forces.readHistory(caller, forceId);
    return explainCard(force, found(unitView(force, unitId), 'unit'));
  }
}
