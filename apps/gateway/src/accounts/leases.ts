import { setTimeout as pause } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';

const LEASE_MS = 500;
const MOST_LEASES = 10_000;

/** Answers that any replica may repeat for a moment. Whoever changes one waits that moment out before saying so. */
export class Leases<Answer> {
  private readonly held = new LRUCache<string, { answer: Promise<Answer>; until: number }>({ max: MOST_LEASES });

  get(key: string, ask: () => Promise<Answer>): Promise<Answer> {
    const [held, now] = [this.held.get(key), performance.now()];
    if (held && held.until > now) return held.answer;
    // Counted from before the question, so that no lease can outlast a change that the answer missed.
    const answer = ask();
    // They all run out on the same beat, so that their renewals can share a query.
    this.held.set(key, { answer, until: now + LEASE_MS - (now % LEASE_MS) });
    return answer;
  }

  /** Resolves when every lease taken so far, by any replica, has run out. */
  outlast(): Promise<void> {
    return pause(LEASE_MS + 1);
  }
}
