import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';

const FIRST_RETRY_MS = 50;
const SLOWEST_RETRY_MS = 5_000;

/** Background work for each league: many wake-ups make one run, and a failed run is tried again until it passes. */
export class Pump {
  private readonly running = new Map<string, Promise<void>>();
  private readonly woken = new Set<string>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly name: string,
    private readonly logger: Logger,
    private readonly work: (league: string, failures: number) => Promise<void>,
  ) {}

  get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  wake(league: string): void {
    if (this.stopped) return;
    this.woken.add(league);
    if (!this.running.has(league)) this.running.set(league, this.run(league));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running.values());
  }

  private async run(league: string): Promise<void> {
    let failures = 0;
    while (this.woken.delete(league) && !this.stopped) {
      try {
        await this.work(league, failures);
        failures = 0;
      } catch (error) {
        this.logger.warn({ err: error, league, failures }, `${this.name} failed and will be tried again`);
        this.woken.add(league);
        await this.backOff(failures++);
      }
    }
    this.running.delete(league);
  }

  private async backOff(failures: number): Promise<void> {
    const delay = Math.min(FIRST_RETRY_MS * 2 ** failures, SLOWEST_RETRY_MS);
    await pause(delay, undefined, { signal: AbortSignal.any([this.stopping.signal]) }).catch(() => undefined);
  }
}
