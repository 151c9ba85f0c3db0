import { sha256, type Place } from './commit';

/** Keys are per actor, and hashed because commits are published. */
export function commandKey(accountId: string, idempotencyKey: string): string {
  return `command:${sha256(`${accountId}\n${idempotencyKey}`).slice(0, 32)}`;
}

/** Reaction keys sort by cause, so the key index also answers "what did this commit lead to?". */
export function causePrefix({ source, position }: Place): string {
  return `cause:${source}:${String(position).padStart(12, '0')}:`;
}

export function reactionKey(cause: Place, stream: string): string {
  return causePrefix(cause) + stream;
}

export function timerKey(timer: string, key: string, dueAt: string): string {
  return `timer:${timer}:${key}:${dueAt}`;
}
