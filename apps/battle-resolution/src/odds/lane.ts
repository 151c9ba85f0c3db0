import { Problem, startPool } from '@warledger/platform';
import type { Piscina } from 'piscina';

/** One thread with a bounded queue. */
export class Lane<Task, Result> {
  private pool: Piscina<Task, Result> | undefined;
  private waiting = 0;

  constructor(
    private readonly beside: string,
    private readonly worker: string,
    private readonly places: number,
  ) {}

  async run(task: Task): Promise<Result> {
    if (this.waiting >= this.places) {
      const detail = 'Many answers are being worked out just now. Try again in a moment.';
      throw new Problem(503, 'unavailable', detail, { retryAfterSeconds: 2 });
    }
    this.waiting++;
    try {
      return await (this.pool ??= startPool(this.beside, this.worker, 1)).run(task);
    } finally {
      this.waiting--;
    }
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
