import { setTimeout as pause } from 'node:timers/promises';

/** Asks until the answer is truthy. Rejects when the run's time is up. */
export async function until<T>(
  signal: AbortSignal,
  ask: () => Promise<T | false | undefined> | T | false | undefined,
  everyMs: number = 100,
): Promise<T> {
  for (;;) {
    signal.throwIfAborted();
    const answer = await ask();
    if (answer) return answer;
    await pause(everyMs, undefined, { signal });
  }
}
