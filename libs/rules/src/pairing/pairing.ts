export type Outcome = 'win' | 'draw' | 'loss';

export interface Pairing {
  /** From 1. In a knockout it is the place in the bracket, so there can be gaps. */
  readonly table: number;
  readonly pod?: number;
  /** One force alone has a bye. */
  readonly forceIds: readonly string[];
}

export interface SideOutcome {
  readonly forceId: string;
  readonly outcome: Outcome;
  readonly vp: number;
}

/** A pairing that was published, and how it ended if it has. */
export interface Meeting extends Pairing {
  readonly result?: readonly SideOutcome[];
}

export const POINTS: Readonly<Record<Outcome, number>> = { win: 2, draw: 1, loss: 0 };

export function pairKey(forceIds: readonly string[]): string {
  return forceIds.toSorted().join(' ');
}

export function winnerOf({ result }: Meeting): string | undefined {
  return result?.find(({ outcome }) => outcome === 'win')?.forceId;
}

/** The two forces change places. */
export function swapped(pairings: readonly Pairing[], [a, b]: readonly string[]): Pairing[] {
  const other = (forceId: string): string => (forceId === a ? b : forceId === b ? a : undefined) ?? forceId;
  return pairings.map((pairing) => ({ ...pairing, forceIds: pairing.forceIds.map(other) }));
}
