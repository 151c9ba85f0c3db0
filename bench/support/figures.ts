export const CALLERS = 64;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const rounded = (value: number): number => Number(value.toPrecision(3));

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The item whose turn it is. */
export function nth<T>(items: readonly T[], turn: number): T {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('There is nothing to choose from');
  return item;
}

export async function millisecondsOf(job: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await job();
  return performance.now() - began;
}

/** Does a job for each index, with so many under way at once. */
export async function inParallel(
  count: number,
  atOnce: number,
  job: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  await Promise.all(
    upTo(atOnce).map(async () => {
      while (next < count) await job(next++);
    }),
  );
}

/** Jobs a second, from callers that each begin the next as soon as one ends. The time that `finish` takes counts. */
export async function rateOf(
  seconds: number,
  job: (caller: number, turn: number) => Promise<unknown>,
  finish?: () => Promise<unknown>,
): Promise<number> {
  let done = 0;
  const elapsed = await millisecondsOf(async () => {
    const end = performance.now() + seconds * 1000;
    await Promise.all(
      upTo(CALLERS).map(async (caller) => {
        for (let turn = 0; performance.now() < end; turn++, done++) await job(caller, turn);
      }),
    );
    await finish?.();
  });
  return (done * 1000) / elapsed;
}

export interface Comparison {
  readonly ratio: number;
  readonly unit: string;
  readonly ours: readonly number[];
  readonly baseline: readonly number[];
}

/** Takes ours and its baseline by turns, after a round to warm both. The ratio is the median of the rounds' ratios. */
export async function compare(
  rounds: number,
  unit: string,
  measure: { ours(): Promise<number>; baseline(): Promise<number> },
): Promise<Comparison> {
  const pairs: { ours: number; baseline: number }[] = [];
  while (pairs.length <= rounds) pairs.push({ baseline: await measure.baseline(), ours: await measure.ours() });
  pairs.shift();
  return {
    ratio: rounded(median(pairs.map(({ ours, baseline }) => ours / baseline))),
    unit,
    ours: pairs.map(({ ours }) => rounded(ours)),
    baseline: pairs.map(({ baseline }) => rounded(baseline)),
  };
}
