import { createHash } from 'node:crypto';

/** Choices that follow from a seed and a purpose, so that each client and the schedule draw apart. */
export class Dice {
  private rolled = 0;

  constructor(private readonly seed: string) {}

  for(purpose: string): Dice {
    return new Dice(`${this.seed}/${purpose}`);
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    const roll = createHash('sha256')
      .update(`${this.seed}:${this.rolled++}`)
      .digest()
      .readUInt32BE();
    return least + (roll % (most - least + 1));
  }

  oneOf<T>(items: readonly T[]): T {
    const item = items[this.between(0, Math.max(0, items.length - 1))];
    if (item === undefined) throw new Error('There is nothing to choose from');
    return item;
  }
}
