import { setTimeout as pause } from 'node:timers/promises';

/** Waits for a condition, and fails naming it if it never holds. */
export async function until(holds: () => boolean | Promise<boolean>, timeoutMs = 50_000) {
  const deadline = Date.now() + timeoutMs;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Still false after ${timeoutMs} ms: ${holds}`);
    await pause(10);
  }
}
