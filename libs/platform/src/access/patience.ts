import { LRUCache } from 'lru-cache';

export const PATIENCE_MS = 10_000;
const LAGGING_PATIENCE_MS = 250;
const LAGGING_MS = 30_000;

/** Whoever has waited in vain for a league does not wait long again. Others do: the positions may be made up. */
export class Patience {
  private readonly lagging = new LRUCache<string, true>({ max: 10_000, ttl: LAGGING_MS });

  of(caller: string, league: string): number {
    return this.lagging.size > 0 && this.lagging.has(`${caller} ${league}`) ? LAGGING_PATIENCE_MS : PATIENCE_MS;
  }

  note(caller: string, league: string, hasCaughtUp: boolean): void {
    if (!hasCaughtUp) this.lagging.set(`${caller} ${league}`, true);
    else if (this.lagging.size > 0) this.lagging.delete(`${caller} ${league}`);
  }
}
