import { setFlagsFromString } from 'node:v8';

/** On a large machine V8 lets garbage grow to several times what is live before it collects, and never gives it back. */
export function keepHeapLean(): void {
  setFlagsFromString('--heap-growing-percent=40');
}
