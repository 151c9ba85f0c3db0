import { Body, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, LateJoiners, time } from '@warledger/contracts';
import { Ledger, Refusal } from '@warledger/ledger';
import { Asking, Caller, Creates, Field, found, LeagueController, Leagues, pacingOf, Reads } from '@warledger/platform';
import type { Receipt, SeasonPacing } from '@warledger/platform';
import { exact, isRefused, label, listOf, runningTotal } from '@warledger/rules';
import { dayOf, endOfPeriod, periodAt, placesLeft, promotionOf, type GameCap } from '@warledger/rules/pacing';
import { Forces } from '../force/forces';
import { allowance, allowanceId, rewardedAmong } from './allowance.decider';
import { forceGames, gamesOf, type Player } from './games';
import { hasLateGrant } from './late-grant';

class LateGrantPicks {
  @Field(listOf(id('a unit'), 'The units to promote.', 50)) unitIds!: string[];
}

const RewardedGames = exact(
  {
    period: runningTotal('The period that the season is in.'),
    allowed: runningTotal('The rewarded games that a player may have had by now.'),
    used: runningTotal('Those that its player has had, with all their forces.'),
    left: runningTotal('Those that its player can still have in this period.'),
    moreAt: time('When the next period begins.'),
  },
  "Its player's rewarded games. Absent if the season has no cap.",
);

const LateGrantOffer = exact(
  {
    ...LateJoiners.properties,
    units: Type.Array(
      exact(
        { unitId: id('the unit'), name: label('Its name.'), rank: label('The rank that it would reach.') },
        'A unit.',
      ),
      { description: 'The units that can be promoted.' },
    ),
  },
  'The grant that it may take. Absent if it does not qualify, or has taken it.',
);

const ForcePacing = Type.Object(
  { games: Type.Optional(RewardedGames), lateGrant: Type.Optional(LateGrantOffer) },
  { title: 'ForcePacing', description: "What the season's pacing holds for one force today." },
);
type ForcePacing = Static<typeof ForcePacing>;

@LeagueController('cards/:forceId', 'Pacing')
export class ForcePacingController {
  constructor(
    private readonly forces: Forces,
    private readonly leagues: Leagues,
    private readonly ledger: Ledger,
  ) {}

  @Get('pacing')
  @Reads('visitor', "Show the rewarded games that a force's player has left, and its late joiner's grant", ForcePacing)
  async show(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<ForcePacing> {
    const { league } = caller;
    const { state, pack } = await this.forces.read(caller, forceId);
    const pacing = await pacingOf(this.ledger, league, state.seasonId);
    if (!pacing) return {};
    const { gamesPerPeriod, lateJoiners } = pacing;
    const offered = !hasLateGrant(state) && (await this.joinedLate(league, forceId, pacing));
    const units = state.books.cards.flatMap((card) => {
      const rank = promotionOf(pack, card);
      return isRefused(rank) ? [] : { unitId: card.unitId, name: card.name, rank: rank.name };
    });
    return {
      ...(gamesPerPeriod && { games: await this.games(league, state, { ...pacing, gamesPerPeriod }) }),
      ...(offered && lateJoiners && { lateGrant: { ...lateJoiners, units } }),
    };
  }

  @Post('late-grant')
  @Creates('player', "Take the late joiner's grant, once")
  take(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: LateGrantPicks): Promise<Receipt> {
    const choiceId = caller.newId('grant');
    return this.forces.command(caller, forceId, choiceId, async ({ seasonId, books }) => {
      const season = await this.leagues.openSeason(caller.league, seasonId);
      const pacing = await pacingOf(this.ledger, caller.league, seasonId);
      if (!pacing?.lateJoiners) throw new Refusal('no-late-grant', `${season.name} has no grant for late joiners.`);
      const { from, ...grant } = pacing.lateJoiners;
      if (!(await this.joinedLate(caller.league, forceId, pacing))) {
        throw new Refusal('not-late', `The grant is for forces started on ${from} or later; ${books.name} is older.`);
      }
      return { type: 'TakeLateGrant', fields: { choiceId, grant, unitIds: body.unitIds } };
    });
  }

  private async joinedLate(league: string, forceId: string, { lateJoiners, timeZone }: SeasonPacing): Promise<boolean> {
    if (!lateJoiners) return false;
    const { startedAt } = found(await this.ledger.read(forceGames).get(league, forceId), 'force');
    return dayOf(startedAt, timeZone) >= lateJoiners.from;
  }

  private async games(league: string, player: Player, cap: GameCap): Promise<Static<typeof RewardedGames>> {
    const now = new Date().toISOString();
    const period = periodAt(cap, now);
    const { state: unrewarded } = await this.ledger.stateOf(allowance, league, allowanceId(player));
    const rewarded = rewardedAmong(await gamesOf(this.ledger, league, player), unrewarded);
    return {
      period,
      allowed: period * cap.gamesPerPeriod,
      used: rewarded.length,
      left: placesLeft(cap, rewarded, now),
      moreAt: endOfPeriod(cap, period),
    };
  }
}
