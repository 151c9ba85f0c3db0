import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Problem, startPool } from '@warledger/platform';
import { isRefused, type Refused } from '@warledger/rules';
import type { Odds } from '@warledger/rules/combat';
import type { Piscina } from 'piscina';
import type { Question } from './odds-worker';

/** One thread with a bounded queue. */
class Lane {
  private pool: Piscina<Question, Odds | Refused> | undefined;
  private waiting = 0;

  constructor(
    private readonly places: number,
    private readonly workLimit?: number,
  ) {}

  async run(oddsCase: Question['oddsCase']): Promise<Odds | Refused> {
    if (this.waiting >= this.places) {
      const detail = 'Many odds are being worked out just now. Try again in a moment.';
      throw new Problem(503, 'unavailable', detail, { retryAfterSeconds: 2 });
    }
    this.waiting++;
    try {
      return await (this.pool ??= startPool(__filename, 'odds-worker', 1)).run({ oddsCase, workLimit: this.workLimit });
    } finally {
      this.waiting--;
    }
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}

/** Works out odds off the main thread. A case that outgrows the quick lane moves over, so it delays no ordinary one. */
@Injectable()
export class Calculators implements OnApplicationShutdown {
  private readonly quick = new Lane(64, 5_000_000);
  private readonly slow = new Lane(8);

  async odds(oddsCase: Question['oddsCase']): Promise<Odds | Refused> {
    const answer = await this.quick.run(oddsCase);
    return isRefused(answer) && answer.refused.code === 'odds-too-complex' ? this.slow.run(oddsCase) : answer;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.quick.close(), this.slow.close()]);
  }
}
