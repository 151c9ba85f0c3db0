const SECOND = 1_000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** Quick at first, because every later event waits behind the one that failed. */
const RETRIES_MS = [
  ...[1, 5, 30].map((seconds) => seconds * SECOND),
  ...[2, 10, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 4, 8, 12, 24, 24].map((hours) => hours * HOUR),
];
const JITTER = 0.1;
const LONGEST_WAIT_MS = HOUR;

/** The wait after this many failures in a row, or undefined when it is time to give up. `luck` is from 0 to 1. */
export function backoffMs(failures: number, luck: number): number | undefined {
  const wait = RETRIES_MS[failures - 1];
  return wait && Math.round(wait * (1 + JITTER * luck));
}

/** A wait that a receiver asks for, as seconds or an HTTP date. It is granted up to an hour. */
export function askedWaitMs(value: unknown, now: number = Date.now()): number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const wait = /^\d+(\.\d+)?$/.test(String(value)) ? Number(value) * SECOND : Date.parse(String(value)) - now;
  return wait >= 0 ? Math.min(Math.ceil(wait), LONGEST_WAIT_MS) : undefined;
}
