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

/** Runs a job now and then at intervals, never two at once. Returns the function that stops it. */
export function repeat(milliseconds: number, logger: Logger, job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const tick = (): void => {
    running ??= job()
      .catch((error: unknown) => logger.warn({ err: error }, 'A sweep failed and will be tried again'))
      .finally(() => (running = undefined));
  };
  const timer = setInterval(tick, milliseconds);
  tick();
  return async () => {
    clearInterval(timer);
    await running;
  };
}
