import { periodAt, type Calendar } from './periods';

export interface GameCap extends Calendar {
  readonly gamesPerPeriod: number;
}

/**
 * How many more games played at `time` would pay, given when the player's rewarded games were played. A game that is
 * reported late must fit its own period and each later one, so backdating gains nothing.
 */
export function placesLeft(cap: GameCap, rewarded: readonly string[], time: string): number {
  const own = periodAt(cap, time);
  const periods = rewarded.map((playedAt) => Math.max(own, periodAt(cap, playedAt))).sort((a, b) => a - b);
  const room = periods.map((period, index) => period * cap.gamesPerPeriod - index - 1);
  return Math.max(0, Math.min(own * cap.gamesPerPeriod, ...room));
}
