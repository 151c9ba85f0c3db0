import { Get, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, LeagueController, Leagues, Reads } from '@warledger/platform';
import { oneOf } from '@warledger/rules';
import { teamsOf } from '@warledger/rules/teams';
import { openDispute, scoresOf, type Battle } from '../battle/state';
import { fightersOf } from '../battle/teams';
import { forcesIn } from '../browsing/forces-in';
import { settle, unsettledBattles } from './settlement';

const SHOWN = 50;

class ClosingQuery {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

const FATES = ['disputed', 'unreported', 'confirmed', 'called-off'] as const;
type Fate = (typeof FATES)[number];

const Side = Type.Object({
  name: Type.String({ description: "The force's name, or the guest's." }),
  team: Type.Optional(Type.Integer({ description: 'Allies have the same, and are listed together.' })),
  vp: Type.Optional(Type.Integer({ description: 'Its score, as reported.' })),
});

const ClosingPreview = Type.Object(
  {
    groups: Type.Array(
      Type.Object({
        fate: oneOf(FATES, 'What closing does. It leaves the disputed, and the unreported whose dice were rolled.'),
        total: Type.Integer({ description: 'How many battles.' }),
        battles: Type.Array(Type.Object({ battleId: id('the battle'), sides: Type.Array(Side) }), {
          description: `Up to ${SHOWN} of them.`,
        }),
      }),
      { description: 'Empty when nothing is pending.' },
    ),
  },
  { title: 'ClosingPreview' },
);
type ClosingPreview = Static<typeof ClosingPreview>;

function fateOf(battle: Battle): Fate {
  const events = settle(battle).map(({ type }) => type);
  if (events.includes('BattleConfirmed')) return 'confirmed';
  if (events.includes('BattleCalledOff')) return 'called-off';
  return openDispute(battle) ? 'disputed' : 'unreported';
}

@LeagueController('battles', 'Seasons')
export class ClosingController {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  @Get('unsettled')
  @Reads('organiser', 'Show what closing a season would do to its pending battles', ClosingPreview)
  async preview(@Asking() { league }: Caller, @Query() { season }: ClosingQuery): Promise<ClosingPreview> {
    const { seasonId } = await this.leagues.season(league, season);
    const pending = (await unsettledBattles(this.ledger, league, seasonId)).map(({ battle }) => ({
      battle,
      fate: fateOf(battle),
    }));
    const groups = FATES.map(async (fate) => {
      const all = pending.filter((each) => each.fate === fate).map(({ battle }) => battle);
      return { fate, total: all.length, battles: await this.named(league, all.slice(0, SHOWN)) };
    });
    return { groups: (await Promise.all(groups)).filter(({ total }) => total > 0) };
  }

  private async named(league: string, battles: Battle[]): Promise<ClosingPreview['groups'][number]['battles']> {
    const rows = battles.map((battle) => ({ battle }));
    const { facts, guestNames } = await forcesIn(this.ledger, league, rows);
    const nameOf = ({ guests }: Battle, id: string): string | undefined =>
      facts.get(id)?.name ?? guestNames.get(guests?.find(({ guestId }) => guestId === id)?.nameDigest ?? '')?.text;
    return battles.map((battle) => ({
      battleId: battle.battleId,
      sides: teamsOf(fightersOf(battle))
        .flat()
        .map(({ forceId, team }) => ({
          name: nameOf(battle, forceId) ?? 'A guest',
          team,
          vp: scoresOf(battle)?.find((score) => score.forceId === forceId)?.vp,
        })),
    }));
  }
}
