import { Unreachable } from './problem';

export const KEY_HEADER = 'idempotency-key';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5_000;
/** Warledger answers 503 while it is in doubt, and a proxy answers the others while it is away. */
const PASSING = new Set([502, 503, 504]);

/** A rate limit that lasts longer than we would pause is the caller's to hear of. */
const isPassing = (status: number, askedMs: number): boolean =>
  PASSING.has(status) || (status === 429 && askedMs > 0 && askedMs <= LONGEST_PAUSE_MS);

export type Send = (request: Request) => Promise<Response>;

/** Sends the very same request until an answer settles it or the attempts run out. */
export async function sendPatiently(send: Send, request: Request, attempts: number): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    let askedMs = 0;
    try {
      const response = await send(request.clone());
      askedMs = 1000 * (Number(response.headers.get('retry-after')) || 0);
      if (!isPassing(response.status, askedMs) || attempt >= attempts) return await whole(response);
      await response.body?.cancel();
    } catch (error) {
      if (request.signal.aborted) throw error;
      if (attempt >= attempts) {
        throw new Unreachable(new URL(request.url).origin, request.headers.get(KEY_HEADER) ?? undefined, error);
      }
    }
    const backoffMs = FIRST_PAUSE_MS * 2 ** (attempt - 1) * (1 + Math.random() / 2);
    await pause(Math.min(Math.max(askedMs, backoffMs), LONGEST_PAUSE_MS), request.signal);
  }
}

/** A connection can also die halfway through a JSON answer. Streams and downloads are left to the caller. */
async function whole(response: Response): Promise<Response> {
  if (/^application\/(problem\+)?json/.test(response.headers.get('content-type') ?? '')) {
    await response.clone().arrayBuffer();
  }
  return response;
}

export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    signal.addEventListener('abort', done);
  });
}
