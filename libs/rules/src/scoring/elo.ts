import type { FinalScore } from './score';

export interface RatedSide extends Pick<FinalScore, 'outcome'> {
  readonly rating: number;
  readonly team?: number;
}

const WORTH = { win: 1, draw: 0.5, loss: 0 };

export function expectedScore(rating: number, opponent: number): number {
  return 1 / (1 + 10 ** ((opponent - rating) / 400));
}

export function opponentsOf<Side extends { readonly team?: number }>(own: Side, sides: readonly Side[]): Side[] {
  return sides.filter((other) => other !== own && (own.team === undefined || other.team !== own.team));
}

/**
 * What a battle adds to one side's rating. Each pair of opponents is a game, with K divided by the larger of their
 * numbers of opponents, so the changes still cancel out. Two winners, or two losers, settled nothing between them.
 */
export function ratingChange(side: RatedSide, others: readonly RatedSide[], k: number): number {
  const all = [side, ...others];
  const opponents = opponentsOf(side, all);
  return opponents
    .filter(({ outcome }) => outcome !== side.outcome || outcome === 'draw')
    .reduce((change, other) => {
      const score = (Math.sign(WORTH[side.outcome] - WORTH[other.outcome]) + 1) / 2;
      const share = k / Math.max(opponents.length, opponentsOf(other, all).length);
      return change + share * (score - expectedScore(side.rating, other.rating));
    }, 0);
}
