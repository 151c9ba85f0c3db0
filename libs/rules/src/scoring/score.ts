import { findEntry } from '../crusade/names';
import type { CrusadePack } from '../crusade/pack/pack';
import { isHalfValue } from '../crusade/victor-bonus';
import { sameTeam, shareOf } from '../teams';

export interface FinalScore {
  readonly forceId: string;
  readonly vp: number;
  readonly outcome: 'win' | 'draw' | 'loss';
  readonly team?: number;
  readonly guest?: true;
}

export interface ScoredSide extends FinalScore {
  readonly vpAgainst: number;
  readonly campaignPoints: number;
  readonly twentyNil: number;
}

/** The figures of the standings that are plain sums over a force's battles. */
export const TALLIES = ['played', 'wins', 'draws', 'losses', 'vp', 'vpAgainst', 'campaignPoints', 'twentyNil'] as const;
export type Tally = Record<(typeof TALLIES)[number], number>;

export function twentyNil(pack: CrusadePack, vp: number, vpAgainst: number): number {
  const band = pack.scoring.twentyNil.findLast(({ minDifference }) => minDifference <= Math.abs(vp - vpAgainst));
  return (vp >= vpAgainst ? band?.higher : band?.lower) ?? 0;
}

/** What a result is worth to each force. Allies split their campaign points, and are measured against the best enemy. */
export function scoreSides(
  pack: CrusadePack,
  battle: { readonly size: string; readonly skirmish: boolean; readonly sides: readonly FinalScore[] },
): ScoredSide[] {
  const points = findEntry(pack.battleSizes, battle.size)?.campaignPoints;
  const share = isHalfValue(pack, battle) ? 0.5 : 1;
  return battle.sides.map((own) => {
    const allies = battle.sides.filter((side) => sameTeam(side, own));
    const vpAgainst = Math.max(0, ...battle.sides.filter((side) => !allies.includes(side)).map((side) => side.vp));
    const campaignPoints = shareOf((points?.[own.outcome] ?? 0) * share, allies.length, allies.indexOf(own));
    return { ...own, vpAgainst, campaignPoints, twentyNil: twentyNil(pack, own.vp, vpAgainst) };
  });
}

/** What one battle adds to a force's row: nothing, if it has no side. */
export function tallyOf(side?: ScoredSide): Tally {
  return {
    played: side ? 1 : 0,
    wins: Number(side?.outcome === 'win'),
    draws: Number(side?.outcome === 'draw'),
    losses: Number(side?.outcome === 'loss'),
    vp: side?.vp ?? 0,
    vpAgainst: side?.vpAgainst ?? 0,
    campaignPoints: side?.campaignPoints ?? 0,
    twentyNil: side?.twentyNil ?? 0,
  };
}
