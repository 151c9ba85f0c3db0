import { pairKey, type Meeting, type Pairing } from './pairing';

/** As few pods as hold everybody, as even as can be, with the best seeds in the first. */
export function podsOf<Force>(seeds: readonly Force[], podSize: number): Force[][] {
  const count = Math.ceil(seeds.length / podSize);
  const startOf = (pod: number): number => pod * Math.floor(seeds.length / count) + Math.min(pod, seeds.length % count);
  return Array.from({ length: count }, (_, pod) => seeds.slice(startOf(pod), startOf(pod + 1)));
}

/** The circle method. In an odd pod one force rests each round. */
function schedule(pod: readonly string[]): string[][][] {
  const [fixed, ...turning] = pod.length % 2 === 0 ? pod : [undefined, ...pod];
  return turning.map((_, round) => {
    const circle = [fixed, ...turning.slice(round), ...turning.slice(0, round)];
    return circle.slice(0, circle.length / 2).flatMap((force, index) => {
      const opponent = circle.at(-1 - index);
      return force && opponent ? [[force, opponent]] : [];
    });
  });
}

/** The next round of every pod. Pairs that could not meet in their turn come round again after the last. */
export function pairPods(
  pods: readonly (readonly string[])[],
  rounds: readonly (readonly Meeting[])[],
  canMeet: (forceIds: readonly string[]) => boolean,
): Pairing[] {
  const met = new Set(rounds.flat().map(({ forceIds }) => pairKey(forceIds)));
  return pods
    .flatMap((pod, index) => {
      const due = schedule(pod).map((pairs) => pairs.filter((pair) => !met.has(pairKey(pair)) && canMeet(pair)));
      const turn = rounds.length % due.length;
      const next = [...due.slice(turn), ...due.slice(0, turn)].find((pairs) => pairs.length > 0) ?? [];
      return next.map((forceIds) => ({ pod: index + 1, forceIds }));
    })
    .map((pairing, index) => ({ table: index + 1, ...pairing }));
}

export type Move = 'up' | 'down';

/** Where a place (from 0) leads. As many go up as come down, and never more than half of either pod. */
export function moveOf(sizes: readonly number[], pod: number, place: number, moves: number): Move | undefined {
  const size = sizes[pod] ?? 0;
  const traded = (other: number): number => Math.min(moves, Math.floor(Math.min(size, sizes[other] ?? 0) / 2));
  if (place < traded(pod - 1)) return 'up';
  return place >= size - traded(pod + 1) ? 'down' : undefined;
}

/** The pods that follow from finished ones, each given best first. */
export function promoted<Force>(pods: readonly (readonly Force[])[], moves: number): Force[][] {
  const sizes = pods.map(({ length }) => length);
  const going = (pod: number, move: Move | undefined): Force[] =>
    (pods[pod] ?? []).filter((_, place) => moveOf(sizes, pod, place, moves) === move);
  return pods.map((_, pod) => [...going(pod - 1, 'down'), ...going(pod, undefined), ...going(pod + 1, 'up')]);
}
