import type { FinalScore } from './score';

export interface RatedSide extends Pick<FinalScore, 'outcome'> {
  readonly rating: number;
}

const WORTH = { win: 1, draw: 0.5, loss: 0 };

export function expectedScore(rating: number, opponent: number): number {
  return 1 / (1 + 10 ** ((opponent - rating) / 400));
}

/**
 * What a battle adds to one side's rating. With more than two sides K is shared among the pairs, so the changes still
 * cancel out. Two winners, or two losers, settled nothing between them.
 */
export function ratingChange(side: RatedSide, others: readonly RatedSide[], k: number): number {
  return others
    .filter(({ outcome }) => outcome !== side.outcome || outcome === 'draw')
    .reduce((change, other) => {
      const score = (Math.sign(WORTH[side.outcome] - WORTH[other.outcome]) + 1) / 2;
      return change + (k / others.length) * (score - expectedScore(side.rating, other.rating));
    }, 0);
}
