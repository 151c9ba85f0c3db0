import { Injectable } from '@nestjs/common';
import { Problem } from '@warledger/platform';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { plainEmail } from './accounts';

const QUARTER_HOUR = 15 * 60;

/** Limits on guessing and on hashing, kept by each replica. A whole shop may share one network address. */
@Injectable()
export class Throttle {
  private readonly byAddress = new RateLimiterMemory({ points: 300, duration: QUARTER_HOUR });
  private readonly byPair = new RateLimiterMemory({ points: 10, duration: QUARTER_HOUR });
  // Higher, so that one stranger's guesses cannot lock the owner out.
  private readonly byAccount = new RateLimiterMemory({ points: 100, duration: QUARTER_HOUR });
  private readonly resetsByAddress = new RateLimiterMemory({ points: 30, duration: QUARTER_HOUR });
  private readonly resetsByAccount = new RateLimiterMemory({ points: 3, duration: QUARTER_HOUR });

  /** Counts alike whether or not the e-mail address has an account, so that a refusal tells nothing. */
  async askForReset(address: string, email: string): Promise<void> {
    await spend(this.resetsByAddress, address);
    await spend(this.resetsByAccount, plainEmail(email));
  }

  /** For anything else that costs a hash or a call to a provider. */
  attempt(address: string): Promise<void> {
    return spend(this.byAddress, address);
  }

  /** Counts before the attempt, or guesses sent together would all get through. */
  async signIn<T>(address: string, email: string, attempt: () => Promise<T>): Promise<T> {
    const pair = `${address} ${plainEmail(email)}`;
    await spend(this.byAddress, address);
    await spend(this.byPair, pair);
    await spend(this.byAccount, plainEmail(email));
    const result = await attempt();
    await Promise.all([this.byPair.delete(pair), this.byAccount.reward(plainEmail(email))]);
    return result;
  }
}

async function spend(limiter: RateLimiterMemory, key: string): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (outcome) {
    if (!(outcome instanceof RateLimiterRes)) throw outcome;
    const retryAfterSeconds = Math.ceil(outcome.msBeforeNext / 1000);
    const detail = `Too many attempts. Try again in ${Math.ceil(retryAfterSeconds / 60)} minutes.`;
    throw new Problem(429, 'too-many-attempts', detail, { retryAfterSeconds });
  }
}
