import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const FEW_CORES = 2;

/** On a large machine V8 lets garbage grow to several times what is live before it collects, and never gives it back. */
export function keepHeapLean(growthPercent: number): void {
  setFlagsFromString(`--heap-growing-percent=${growthPercent}`);
  // The next collection's threshold was set while the code loaded, and only a collection sets it afresh.
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  // Threads that mark garbage would take every core at once. The main thread does it a little at a time.
  if (availableParallelism() <= FEW_CORES) setFlagsFromString('--no-concurrent-marking');
}
