import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';

const MANY_ITEMS = 8;
const LONGEST_LINGER_MS = 15;

/**
 * How long a write waits for company. Usually that is one turn of the event loop. After a large batch that was slow,
 * the process is overloaded, and a slightly longer wait buys fewer writes.
 */
export class Pace {
  private lingerMs = 0;

  constructor(private readonly slowMs: number) {}

  gather(): Promise<unknown> {
    return this.lingerMs > 0 ? pause(this.lingerMs) : nextTurn();
  }

  wrote(items: number, began: number): void {
    const took = performance.now() - began;
    this.lingerMs = items >= MANY_ITEMS && took >= this.slowMs ? Math.min(took, LONGEST_LINGER_MS) : 0;
  }
}
