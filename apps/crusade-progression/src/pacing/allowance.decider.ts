import type { EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { periodAt, placesLeft, type GameCap } from '@warledger/rules/pacing';
import type { Game, Player } from './games';

type Unrewarded = readonly Pick<Game, 'battleId' | 'forceId'>[];
type Verdict = EventNamed<'GameWentUnrewarded'>;

interface CountGames {
  readonly type: 'CountGames';
  readonly data: Player & { cap: GameCap; earlier: readonly Game[]; games: readonly Game[] };
}

export const allowanceId = ({ seasonId, memberId }: Player): string => `${seasonId}.${memberId}`;

const isAmong = (games: Unrewarded, { battleId, forceId }: Game): boolean =>
  games.some((game) => game.battleId === battleId && game.forceId === forceId);

/** When each of the games that paid was played. */
export function rewardedAmong(games: readonly Game[], unrewarded: Unrewarded): string[] {
  return games.filter((game) => !isAmong(unrewarded, game)).map(({ playedAt }) => playedAt);
}

/** One stream for each player in a season, so that all their forces draw on one allowance. */
export const allowance: Decider<undefined, Unrewarded, CountGames, Verdict> = {
  kind: 'allowance',
  initial: [],
  evolve: (unrewarded, { data: { battleId, forceId } }) => [...unrewarded, { battleId, forceId }],
  decide(_rules, unrewarded, { data: { seasonId, memberId, cap, earlier, games } }) {
    const rewarded = rewardedAmong(earlier, unrewarded);
    const verdicts: Verdict[] = [];
    for (const game of games) {
      const { battleId, forceId, playedAt } = game;
      if (!isAmong(unrewarded, game) && placesLeft(cap, rewarded, playedAt) > 0) {
        rewarded.push(playedAt);
        continue;
      }
      const period = periodAt(cap, playedAt);
      const allowed = period * cap.gamesPerPeriod;
      verdicts.push({ type: 'GameWentUnrewarded', data: { forceId, battleId, seasonId, memberId, period, allowed } });
    }
    return verdicts;
  },
};
