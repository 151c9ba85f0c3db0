import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** On a large machine V8 lets garbage grow to several times what is live before it collects, and never gives it back. */
export function keepHeapLean(growthPercent: number): void {
  setFlagsFromString(`--heap-growing-percent=${growthPercent}`);
  // The next collection's threshold was set while the code loaded, and only a collection sets it afresh.
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
