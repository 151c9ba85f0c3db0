import { covers, type Positions } from '../log/commit';

interface Waiter {
  readonly wanted: Positions;
  end(reached: boolean): void;
}

const FIRST_LOOK_MS = 50;
const SLOWEST_LOOK_MS = 400;

/**
 * Those who wait for the inbox to reach some positions. Another replica may be the one that consumes a league, and it
 * tells nobody, so the store is asked too: once for all who wait, and less often while it has nothing new to say.
 */
export class Waiters {
  private readonly byLeague = new Map<string, Set<Waiter>>();
  private timer: NodeJS.Timeout | undefined;
  private intervalMs = FIRST_LOOK_MS;

  /** `look` tells whether another replica had moved any of these leagues. */
  constructor(private readonly look: (leagues: readonly string[]) => Promise<boolean>) {}

  /** False if time ran out. */
  wait(league: string, wanted: Positions, deadline: number): Promise<boolean> {
    return new Promise((resolve) => {
      const waiters = this.byLeague.get(league) ?? new Set();
      const end = (reached: boolean): void => {
        clearTimeout(timeUp);
        if (waiters.delete(waiter) && waiters.size === 0) this.byLeague.delete(league);
        resolve(reached);
      };
      const [waiter, timeUp] = [{ wanted, end }, setTimeout(end, Math.max(0, deadline - Date.now()), false)];
      this.byLeague.set(league, waiters.add(waiter));
      this.lookSoon();
    });
  }

  reached(league: string, positions: Positions): void {
    for (const waiter of this.byLeague.get(league) ?? []) if (covers(positions, waiter.wanted)) waiter.end(true);
    if (this.byLeague.size === 0) this.rest();
  }

  some(test: (league: string, wanted: Positions) => boolean): boolean {
    for (const [league, waiters] of this.byLeague)
      for (const { wanted } of waiters) if (test(league, wanted)) return true;
    return false;
  }

  giveUp(): void {
    for (const waiters of this.byLeague.values()) for (const waiter of waiters) waiter.end(false);
    this.rest();
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private lookSoon(): void {
    if (this.timer || this.byLeague.size === 0) return;
    const timer = (this.timer = setTimeout(() => {
      void this.look([...this.byLeague.keys()])
        .catch(() => false)
        .then((hadMoved) => {
          this.intervalMs = hadMoved ? FIRST_LOOK_MS : Math.min(this.intervalMs * 2, SLOWEST_LOOK_MS);
          if (this.timer === timer) this.timer = undefined;
          this.lookSoon();
        });
    }, this.intervalMs));
  }
}
