import { winnerOf, type Meeting, type Pairing } from './pairing';

export function knockoutRounds(entrants: number): number {
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}

export function knockoutTitle(entrants: number, round: number): string {
  const left = knockoutRounds(entrants) - round;
  return ['Final', 'Semi-finals', 'Quarter-finals'][left] ?? `Round of ${2 ** (left + 1)}`;
}

/** Seeds from the top of the bracket down, such that the best meet last: 1 8 4 5 2 7 3 6. */
function bracketOrder(rounds: number): number[] {
  return rounds === 0 ? [1] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

function bySeed(seeds: readonly string[], forceIds: readonly string[]): string[] {
  return forceIds.toSorted((a, b) => seeds.indexOf(a) - seeds.indexOf(b));
}

/** The winner, or the higher seed after a draw. Nobody goes through from a double forfeit. */
export function goesThrough(seeds: readonly string[], meeting: Meeting): string | undefined {
  return meeting.result?.[0]?.outcome === 'draw' ? bySeed(seeds, meeting.forceIds)[0] : winnerOf(meeting);
}

/** The next round of the bracket. A force whose opponent is missing has a bye, as the best seeds do in a short field. */
export function pairKnockout(
  seeds: readonly string[],
  rounds: readonly (readonly Meeting[])[],
  playerOf: (forceId: string) => string | undefined,
): Pairing[] {
  const total = knockoutRounds(seeds.length);
  if (rounds.length >= total) return [];
  const last = rounds.at(-1);
  const through = new Map(last?.map((meeting) => [meeting.table, goesThrough(seeds, meeting)]));
  const places = last
    ? Array.from({ length: 2 ** (total - rounds.length) }, (_, index) => through.get(index + 1))
    : bracketOrder(total).map((seed) => seeds[seed - 1]);

  return Array.from({ length: places.length / 2 }, (_, index) => {
    const present = places.slice(2 * index, 2 * index + 2).flatMap((each) => (each && playerOf(each) ? [each] : []));
    const forceIds = bySeed(seeds, present);
    const isOnePlayer = new Set(forceIds.map(playerOf)).size === 1;
    return { table: index + 1, forceIds: isOnePlayer ? forceIds.slice(0, 1) : forceIds };
  }).filter(({ forceIds }) => forceIds.length > 0);
}
