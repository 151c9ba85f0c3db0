import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pace } from './pace';

interface Batch<Item> {
  readonly items: Item[];
  readonly done: Promise<void>;
}

/** Writes what callers bring meanwhile in one go, one write at a time. All of a batch's callers share its fate. */
export class Batches<Item> {
  private open: Batch<Item> | undefined;
  private size = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly write: (items: readonly Item[]) => Promise<void>,
    private readonly sizeOf: (item: Item) => number,
    private readonly maxSize: number,
    private readonly pace?: Pace,
  ) {}

  add(items: readonly Item[]): Promise<void> {
    if (!this.open || this.size > this.maxSize) this.open = this.begin();
    this.open.items.push(...items);
    for (const item of items) this.size += this.sizeOf(item);
    return this.open.done;
  }

  private begin(): Batch<Item> {
    const items: Item[] = [];
    const done = this.last.then(async () => {
      await (this.pace?.gather() ?? nextTurn());
      if (this.open?.items === items) this.open = undefined;
      const began = performance.now();
      await this.write(items);
      this.pace?.wrote(items.length, began);
    });
    this.size = 0;
    this.last = done.catch(() => undefined);
    return { items, done };
  }
}
