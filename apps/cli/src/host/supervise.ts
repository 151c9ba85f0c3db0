import { setTimeout as pause } from 'node:timers/promises';
import type { Exit, Progress } from '@warledger/local-stack';

export interface Mortal {
  readonly exited: Promise<Exit>;
  stop(): Promise<void>;
}

export interface Supervised<T> {
  readonly first: T;
  stop(): Promise<void>;
}

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;

/** Starts a process, and again whenever it dies. The pause grows while it keeps dying young. */
export async function supervise<T extends Mortal>(
  name: string,
  start: () => Promise<T>,
  report: Progress,
): Promise<Supervised<T>> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const stopped = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  const first = await start();

  async function watch(): Promise<void> {
    let running: T | undefined = first;
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      if (running) {
        const since = Date.now();
        const exit = await Promise.race([running.exited, stopped]);
        await running.stop();
        if (exit) report(`${name} ended (${exit.signal ?? `exit code ${String(exit.code)}`}). Starting it again.`);
        if (Date.now() - since > LONGEST_PAUSE_MS) pauseMs = FIRST_PAUSE_MS;
      }
      if (await pause(pauseMs, false, { signal }).catch(() => true)) return;
      running = await start().catch((error: unknown) => {
        if (!signal.aborted) report((error as Error).message);
        return undefined;
      });
    }
  }

  const watching = watch();
  return {
    first,
    stop() {
      stopping.abort();
      return watching;
    },
  };
}
