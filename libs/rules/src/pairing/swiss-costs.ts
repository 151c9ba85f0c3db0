import { byLot } from './lots';
import { shareCamp, type SwissEntrant } from './swiss-field';

export interface Seat extends SwissEntrant {
  readonly index: number;
  readonly points: number;
  /** Forces with the same points and win path share one. */
  readonly group: number;
}

// The caps keep every weight a whole number below 2^53 for 2,000 forces.
const MAX_GAP = 16;
const MAX_REPEATS = 3;

function byPath(a: SwissEntrant, b: SwissEntrant): number {
  const round = a.path.findIndex((points, index) => points !== b.path[index]);
  return (b.path[round] ?? 0) - (a.path[round] ?? 0);
}

/** By record, then by who won earlier, then by lot. */
export function seat(field: readonly SwissEntrant[], seed: string): Seat[] {
  const sorted = byLot(field, seed)
    .map((entrant) => ({ ...entrant, points: entrant.path.reduce((sum, points) => sum + points, 0) }))
    .sort((a, b) => b.points - a.points || byPath(a, b));
  let group = 0;
  return sorted.map((entrant, index) => {
    if (byPath(sorted[index - 1] ?? entrant, entrant) !== 0) group++;
    return { ...entrant, index, group };
  });
}

export function timesMet(a: Seat, b: Seat): number {
  return a.opponents.reduce((times, opponent) => times + Number(opponent === b.forceId), 0);
}

export interface Costs {
  pair(a: Seat, b: Seat): number;
  bye(seat: Seat): number;
  /** More than any one cost. */
  readonly ceiling: number;
}

/** One unit of each concern outweighs all that the lesser ones can add up to over a round. */
export function costsFor(seats: readonly Seat[]): Costs {
  const tables = Math.ceil(seats.length / 2);
  const { points: lowest = 0, group: lastGroup = 0 } = seats.at(-1) ?? {};
  const gap = (a: number, b: number): number => Math.min(Math.abs(a - b), MAX_GAP);
  const widest = gap(seats[0]?.points ?? 0, lowest);

  const record = tables * gap(0, lastGroup) + 1;
  const camp = record * (tables * widest ** 2 + 1);
  const highBye = camp * (tables + 1);
  const repeatedBye = highBye * (widest + 1);
  const rematch = repeatedBye * (MAX_REPEATS + 1);
  return {
    pair: (a, b) =>
      rematch * Math.min(timesMet(a, b), MAX_REPEATS) +
      camp * Number(shareCamp(a, b)) +
      record * gap(a.points, b.points) ** 2 +
      gap(a.group, b.group),
    bye: ({ byes, points, group }) =>
      repeatedBye * Math.min(byes, MAX_REPEATS) + highBye * gap(points, lowest) + gap(group, lastGroup),
    ceiling: rematch * (MAX_REPEATS + 1),
  };
}
