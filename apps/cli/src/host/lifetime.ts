import { setTimeout as pause } from 'node:timers/promises';

export interface Stoppable {
  stop(): Promise<void> | void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A server that is starting is worth waiting for. A download is not: its watchdog ends it when this process exits. */
const STARTING_PATIENCE_MS = 20_000;

/** What a command has started, to be stopped in reverse order however the command ends. */
export class Lifetime {
  private readonly ending = new AbortController();
  private readonly started: Stoppable[] = [];
  private readonly starting = new Set<Promise<unknown>>();
  readonly signal: AbortSignal = this.ending.signal;
  readonly ended = new Promise<void>((resolve) => this.signal.addEventListener('abort', () => resolve()));

  /**
   * Gives what `work` gave, or nothing if a signal came first. Signals after the first change nothing, because npm
   * passes on a Ctrl-C that the terminal has already delivered.
   */
  static async of<T>(work: (lifetime: Lifetime) => Promise<T>): Promise<T | undefined> {
    const lifetime = new Lifetime();
    for (const signal of SIGNALS) process.on(signal, () => lifetime.ending.abort());
    try {
      return await Promise.race([lifetime.ended.then(() => undefined), work(lifetime)]);
    } finally {
      await lifetime.stop();
    }
  }

  async start<T extends Stoppable>(start: () => Promise<T> | T): Promise<T> {
    this.signal.throwIfAborted();
    const starting = Promise.resolve(start()).then((thing) => (this.started.push(thing), thing));
    this.starting.add(starting);
    const thing = await starting.finally(() => this.starting.delete(starting));
    this.signal.throwIfAborted();
    return thing;
  }

  private async stop(): Promise<void> {
    this.ending.abort();
    await Promise.race([Promise.allSettled(this.starting), pause(STARTING_PATIENCE_MS, undefined, { ref: false })]);
    for (const thing of this.started.reverse()) {
      try {
        await thing.stop();
      } catch (error) {
        console.error(error);
      }
    }
  }
}
