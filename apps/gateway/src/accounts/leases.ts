import { setTimeout as pause } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';

const LEASE_MS = 500;
/** Leases are renewed on a common beat, so that they share a query, and early, so that nobody waits for it. */
const BEAT_MS = 400;
const MOST_LEASES = 10_000;

interface Lease<Answer> {
  readonly answer: Promise<Answer>;
  /** The beat before the question, so that no lease can outlast a change that the answer missed. */
  readonly from: number;
  /** The lease that it renews, until its own answer has come. */
  earlier?: Lease<Answer>;
}

/** Answers that any replica may repeat for a moment. Whoever changes one waits that moment out before saying so. */
export class Leases<Answer> {
  private readonly held = new LRUCache<string, Lease<Answer>>({ max: MOST_LEASES });

  get(key: string, ask: () => Promise<Answer>): Promise<Answer> {
    const now = performance.now();
    let lease = this.held.get(key);
    if (!lease || now >= lease.from + BEAT_MS) {
      const renewed: Lease<Answer> = { answer: ask(), from: now - (now % BEAT_MS), earlier: lease };
      const settle = (): void => (renewed.earlier = undefined);
      renewed.answer.then(settle, settle);
      this.held.set(key, (lease = renewed));
    }
    return (lease.earlier && now < lease.earlier.from + LEASE_MS ? lease.earlier : lease).answer;
  }

  /** Resolves when every lease taken so far, by any replica, has run out. */
  outlast(): Promise<void> {
    return pause(LEASE_MS + 1);
  }
}
