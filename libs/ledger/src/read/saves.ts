import { within } from '../support/time';

/** `gently`: nobody waits for it, so it may take its time. */
export type Save = (gently?: boolean) => Promise<void>;

const ROUND_MS = 500;
/** With no other replica to read them, saves only shorten what a crash has to fold again. */
const SOLE_ROUND_MS = 6_000;
/** A projection that is being folded from the beginning cannot be saved for a long while. */
const LONGEST_WAIT_MS = 2_000;

/** Takes a round of saves one at a time. All at once, they would hold up whatever request came just then. */
export class Saves {
  steps = 1;
  private round: Save[] = [];
  private begunAt = 0;

  constructor(
    private readonly due: () => Save[],
    private readonly isSole: () => boolean,
  ) {}

  /** How long all the steps may take. No step is long in coming, because another replica may join at any time. */
  get roundMs(): number {
    return this.isSole() ? Math.min(SOLE_ROUND_MS, ROUND_MS * this.steps) : ROUND_MS;
  }

  async step(): Promise<void> {
    if (this.round.length === 0) {
      if (this.isSole() && performance.now() - this.begunAt < SOLE_ROUND_MS) return;
      [this.round, this.begunAt] = [this.due(), performance.now()];
      this.steps = Math.max(1, this.round.length);
    }
    const save = this.round.shift();
    if (save) await within(LONGEST_WAIT_MS, save(this.isSole()));
  }
}
