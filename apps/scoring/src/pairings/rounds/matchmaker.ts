import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Problem, startPool } from '@warledger/platform';
import type { Pairing } from '@warledger/rules/pairing';
import type { Piscina } from 'piscina';
import type { SwissTask } from './swiss-worker';

const THREADS = 2;
const MAX_AT_ONCE = 16;
const MAX_AT_ONCE_EACH = 2;
const GIVE_UP_MS = 60_000;
const SOON = { retryAfterSeconds: 5 };

/** Pairs Swiss rounds on threads of their own, so that a large field never holds up another request. */
@Injectable()
export class Matchmaker implements OnApplicationShutdown {
  private pool: Piscina<SwissTask, Pairing[]> | undefined;
  /** The league behind each round that is queued or being paired. */
  private readonly leagues: string[] = [];

  async pair(league: string, task: SwissTask): Promise<Pairing[]> {
    this.admit(league);
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    try {
      return await (this.pool ??= startPool(__filename, 'swiss-worker', THREADS)).run(task, { signal });
    } catch (error) {
      throw signal.aborted ? new Problem(503, 'unavailable', 'The round could not be paired in time.', SOON) : error;
    } finally {
      this.leagues.splice(this.leagues.indexOf(league), 1);
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  private admit(league: string): void {
    if (this.leagues.filter((each) => each === league).length >= MAX_AT_ONCE_EACH) {
      throw new Problem(429, 'too-many-draws', `A league can have ${MAX_AT_ONCE_EACH} rounds paired at once.`, SOON);
    }
    if (this.leagues.length >= MAX_AT_ONCE) {
      throw new Problem(503, 'unavailable', 'Many rounds are being paired just now. Try again in a moment.', SOON);
    }
    this.leagues.push(league);
  }
}
