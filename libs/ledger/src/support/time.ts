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
 * A job that does its work in several `steps` runs as many times in each interval.
 */
export function repeat(
  milliseconds: number | (() => number),
  logger: Logger,
  job: () => Promise<void>,
  steps: () => number = () => 1,
): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;
  let isStopped = false;
  const run = (): void => {
    const began = performance.now();
    running = job()
      .catch((error: unknown) => logger.warn({ err: error }, 'A sweep failed and will be tried again'))
      .then(() => {
        const took = performance.now() - began;
        const interval = typeof milliseconds === 'number' ? milliseconds : milliseconds();
        const period = Math.max(interval / steps(), Math.min(REST_PER_WORK * took, LONGEST_REST_MS / steps()));
        if (!isStopped) timer = setTimeout(run, Math.max(0, period - took));
      });
  };
  run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    return running;
  };
}
