import type { Distances } from './distances';
import { closest, tellGap, tellReach, within, type Piece } from './pieces';
import type { Verdict } from './table';

export function broken(atFault: readonly Piece[], reason: string): Verdict {
  return { holds: false, reason, models: atFault.map(({ index }) => index) };
}

function largestGroup(neighbours: ReadonlyMap<Piece, readonly Piece[]>): ReadonlySet<Piece> {
  const placed = new Set<Piece>();
  let largest = new Set<Piece>();
  for (const first of neighbours.keys()) {
    if (placed.has(first)) continue;
    const group = new Set([first]);
    for (const piece of group) {
      placed.add(piece);
      for (const next of neighbours.get(piece) ?? []) group.add(next);
    }
    if (group.size > largest.size) largest = group;
  }
  return largest;
}

export function coherencyOf({ coherency }: Distances, pieces: readonly Piece[]): Verdict {
  if (pieces.length === 1) return { holds: true, reason: 'A lone model is always in coherency.', models: [] };
  const { near, twoNeighboursFrom = Infinity, oneGroup, fromEveryOther } = coherency;
  const needed = pieces.length >= twoNeighboursFrom ? 2 : 1;
  const rule = `within ${tellReach(near)} of ${needed > 1 ? `two others, as the unit has ${twoNeighboursFrom} or more` : 'another'}`;
  const neighbours = new Map(pieces.map((a) => [a, pieces.filter((b) => a !== b && within(a, b, near))]));

  const strays = pieces.filter((piece) => (neighbours.get(piece)?.length ?? 0) < needed);
  const [stray] = strays;
  const lacking =
    stray &&
    closest(
      [stray],
      pieces.filter((piece) => !neighbours.get(stray)?.includes(piece)),
    );
  if (lacking) return broken(strays, `${tellGap(lacking)}. Each model must be ${rule}.`);

  const group = oneGroup ? largestGroup(neighbours) : new Set(pieces);
  const apart = pieces.filter((piece) => !group.has(piece));
  const split = closest(apart, [...group]);
  if (split) return broken(apart, `${tellGap(split)}, which splits the unit. It must be a single group.`);

  if (!fromEveryOther) return { holds: true, reason: `It is one group, and each model is ${rule}.`, models: [] };
  const spread = pieces.flatMap((a): [Piece, Piece][] => {
    const far = pieces.find((b) => !within(a, b, fromEveryOther));
    return far ? [[a, far]] : [];
  });
  const span = `within ${tellReach(fromEveryOther)} of every other`;
  return spread[0]
    ? broken(
        spread.map(([piece]) => piece),
        `${tellGap(spread[0])}. Each model must be ${span}.`,
      )
    : { holds: true, reason: `Each model is ${rule}, and ${span}.`, models: [] };
}
