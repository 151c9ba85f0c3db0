type Save = () => Promise<void>;

/** Spreads a period's saves over that period. All at once, they would hold up whatever request came just then. */
export class Saves {
  private round: Save[] = [];
  private roundSize = 1;

  constructor(
    private readonly due: () => Save[],
    private readonly periodMs: () => number,
  ) {}

  get stepMs(): number {
    return this.periodMs() / this.roundSize;
  }

  async step(): Promise<void> {
    if (this.round.length === 0) {
      this.round = this.due();
      this.roundSize = Math.max(1, this.round.length);
    }
    await this.round.shift()?.();
  }
}
