import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { isRefused, type Refused } from '@warledger/rules';
import type { Odds } from '@warledger/rules/combat';
import { Lane } from './lane';
import type { Question } from './odds-worker';

const QUICK_STEPS = 5_000_000;

/** Works out odds off the main thread. A case that outgrows the quick lane moves over, so it delays no ordinary one. */
@Injectable()
export class Calculators implements OnApplicationShutdown {
  private readonly quick = new Lane<Question, Odds | Refused>(__filename, 'odds-worker', 64);
  private readonly slow = new Lane<Question, Odds | Refused>(__filename, 'odds-worker', 8);

  async odds(oddsCase: Question['oddsCase']): Promise<Odds | Refused> {
    const answer = await this.quick.run({ oddsCase, workLimit: QUICK_STEPS });
    return isRefused(answer) && answer.refused.code === 'odds-too-complex' ? this.slow.run({ oddsCase }) : answer;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.quick.close(), this.slow.close()]);
  }
}
