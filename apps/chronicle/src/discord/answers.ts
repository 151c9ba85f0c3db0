import { askedWaitMs } from '../webhooks/backoff';
import type { Outcome } from '../webhooks/courier';
import type { Answer } from '../webhooks/outbound';

/** Discord lets a channel's webhooks post 30 times a minute, and its headers do not say so. */
const PACE_MS = 2_000;

function retryAfterIn(body: string): unknown {
  try {
    return (JSON.parse(body) as { retry_after?: unknown }).retry_after;
  } catch {
    return undefined;
  }
}

export function judgeDiscord({ status = 0, headers, body }: Answer): Outcome {
  if (status === 429) {
    const asked = askedWaitMs(retryAfterIn(body)) ?? askedWaitMs(headers['retry-after']) ?? 0;
    return { result: 'throttled', waitMs: Math.max(asked, PACE_MS) };
  }
  // Discord bans a host that goes on using a webhook after these.
  if ([401, 403, 404, 410].includes(status)) return { result: 'gone' };
  const spent = headers['x-ratelimit-remaining'] === '0' ? askedWaitMs(headers['x-ratelimit-reset-after']) : 0;
  const waitMs = Math.max(spent ?? 0, PACE_MS);
  if (status >= 200 && status < 300) return { result: 'delivered', waitMs };
  // A message that Discord will never take, as under a server's word filter, must not hold up the rest.
  return { result: status === 400 || status === 413 ? 'rejected' : 'failed', waitMs };
}
