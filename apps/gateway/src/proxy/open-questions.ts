import { Problem } from '@warledger/platform';
import { MAX_CASE_BYTES } from '@warledger/rules/odds';
import type { FastifyReply } from 'fastify';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

const EACH_MINUTE = 240;
const AT_ONCE = 4;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Anyone may post to the route, which records nothing. */
    open?: boolean;
  }
}

/** Limits on what needs no account. They are kept here, because only the gateway knows a stranger's address. */
export class OpenQuestions {
  readonly route = { config: { upload: true, open: true }, bodyLimit: MAX_CASE_BYTES };
  private readonly rate = new RateLimiterMemory({ points: EACH_MINUTE, duration: 60 });
  private readonly waiting = new Map<string, number>();

  async admit(caller: string, reply: FastifyReply): Promise<void> {
    await this.rate.consume(caller).catch((outcome: unknown) => {
      if (!(outcome instanceof RateLimiterRes)) throw outcome;
      const retryAfterSeconds = Math.ceil(outcome.msBeforeNext / 1000);
      const detail = `You can ask ${EACH_MINUTE} times a minute. Try again in ${retryAfterSeconds} seconds.`;
      throw new Problem(429, 'too-many-requests', detail, { retryAfterSeconds });
    });
    if ((this.waiting.get(caller) ?? 0) >= AT_ONCE) {
      throw new Problem(429, 'too-many-requests', `You can wait for ${AT_ONCE} answers at once.`, {
        retryAfterSeconds: 1,
      });
    }
    if (reply.raw.destroyed) return;
    this.count(caller, 1);
    reply.raw.once('close', () => this.count(caller, -1));
  }

  private count(caller: string, change: number): void {
    const waiting = (this.waiting.get(caller) ?? 0) + change;
    if (waiting > 0) this.waiting.set(caller, waiting);
    else this.waiting.delete(caller);
  }
}
