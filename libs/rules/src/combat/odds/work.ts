/** Multiplications that one calculation may take. It is a count and not a time, so every machine refuses alike. */
export const WORK_LIMIT = 300_000_000;

/** Chances below this are dropped. All of them together are less than the rounding of a double. */
export const NEGLIGIBLE = 1e-24;

export class TooMuchWork extends Error {}

export class Work {
  private spent = 0;

  constructor(private readonly limit: number) {}

  spend(steps: number): void {
    // Making the array that holds a result costs about this much, however short it is.
    this.spent += steps + 200;
    if (this.spent > this.limit) throw new TooMuchWork();
  }

  /** Adds `from`, weighted, to `into` at an offset. */
  add(into: Float64Array, from: ArrayLike<number>, weight: number, offset: number = 0): void {
    if (weight < NEGLIGIBLE) return;
    if ((this.spent += from.length + 8) > this.limit) throw new TooMuchWork();
    for (let at = 0; at < from.length; at++) into[at + offset] = (into[at + offset] ?? 0) + weight * (from[at] ?? 0);
  }

  zeros(length: number): Float64Array {
    this.spend(length);
    return new Float64Array(length);
  }
}

export function meanOf(chances: readonly number[]): number {
  return chances.reduce((mean, chance, count) => mean + chance * count, 0);
}

export function massOf(chances: Float64Array): number {
  let mass = 0;
  for (const chance of chances) mass += chance;
  return mass;
}

/** The chances of so many successes among one die more than `chances` was for. */
export function oneMoreDie(chances: readonly number[], success: number): number[] {
  return [...chances, 0].map((chance, count) => chance * (1 - success) + (chances[count - 1] ?? 0) * success);
}
