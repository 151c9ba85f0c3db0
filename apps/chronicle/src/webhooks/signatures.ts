import { createHmac, randomBytes } from 'node:crypto';
import type { Hook } from './hook';

const PREFIX = 'whsec_';

export function newSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** The headers of Standard Webhooks. While a rotation overlaps, both secrets sign. */
export function signedHeaders(
  { secret, rotation }: Pick<Hook, 'secret' | 'rotation'>,
  id: string,
  body: string,
  now: Date,
): Record<string, string> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const secrets = [secret, rotation && rotation.until > now ? rotation.previous : undefined];
  const signatures = secrets
    .filter((each) => each !== undefined)
    .map((each) => createHmac('sha256', Buffer.from(each.slice(PREFIX.length), 'base64')))
    .map((hmac) => `v1,${hmac.update(`${id}.${timestamp}.${body}`).digest('base64')}`);
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
