import type { Logger } from 'pino';

/** What the work gives, or undefined once the time is up. The work itself goes on. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, milliseconds, undefined)));
  try {
    return await Promise.race([work, timeUp]);
  } finally {
    clearTimeout(timer);
  }
}

const REST_PER_WORK = 8;
const LONGEST_REST_MS = 5_000;

/**
 * Runs a job now and then at intervals, never two at once. Returns the function that stops it.
 * A slow run is followed by a longer rest, so that upkeep gives way to commands when the database is overloaded.
 */
export function repeat(milliseconds: number, logger: Logger, job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let restedAt = 0;
  const tick = (): void => {
    const began = performance.now();
    if (began < restedAt) return;
    running ??= job()
      .catch((error: unknown) => logger.warn({ err: error }, 'A sweep failed and will be tried again'))
      .finally(() => {
        running = undefined;
        restedAt = began + Math.min(REST_PER_WORK * (performance.now() - began), LONGEST_REST_MS);
      });
  };
  const timer = setInterval(tick, milliseconds);
  tick();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
