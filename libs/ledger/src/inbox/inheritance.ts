interface Owed {
  readonly end: number;
  readonly settled: Promise<void>;
  readonly settle: () => void;
}

/**
 * What each league's inbox held when this replica started. Another replica may have dealt with all of it, and said so
 * to its callers, without having saved its progress. Until this one is as far, its answers would go back in time.
 */
export class Inheritance {
  private readonly owed = new Map<string, Owed>();

  take(ends: ReadonlyMap<string, number>): void {
    for (const [league, end] of ends) {
      let settle = (): void => undefined;
      const settled = new Promise<void>((resolve) => (settle = resolve));
      this.owed.set(league, { end, settled, settle });
    }
  }

  /** Undefined once nothing is owed. */
  pending(league: string): Promise<void> | undefined {
    return this.owed.get(league)?.settled;
  }

  reached(league: string, sequence: number): void {
    if (sequence >= (this.owed.get(league)?.end ?? Infinity)) this.waive(league);
  }

  waive(league: string): void {
    this.owed.get(league)?.settle();
    this.owed.delete(league);
  }
}
