import { within } from '../support/time';

type Save = () => Promise<void>;

/** A projection that is being folded from the beginning cannot be saved for a long while. */
const LONGEST_WAIT_MS = 2_000;

/** Takes a round of saves one at a time. All at once, they would hold up whatever request came just then. */
export class Saves {
  steps = 1;
  private round: Save[] = [];

  constructor(private readonly due: () => Save[]) {}

  async step(): Promise<void> {
    if (this.round.length === 0) {
      this.round = this.due();
      this.steps = Math.max(1, this.round.length);
    }
    const save = this.round.shift();
    if (save) await within(LONGEST_WAIT_MS, save());
  }
}
