import { createHash } from 'node:crypto';
import { configure } from 'safe-stable-stringify';
import type { SealedCommit } from '../transport/transport';

/** An event, or the input that a decider is asked about. */
export interface Message {
  readonly type: string;
  readonly data: unknown;
}

export type Versioned<M extends Message = Message> = M & { readonly version: number };

/** Who set the chain of commits going. `accountId` is null when a timer did. */
export interface Actor {
  readonly accountId: string | null;
  readonly memberId?: string;
  /** The app that acted for them, if one did. */
  readonly app?: { readonly id: string; readonly name: string };
}

/** A commit's place in a league: whose log, and where in it. */
export interface Place {
  readonly source: string;
  readonly position: number;
}

/** How far each service's log has come in one league. */
export type Positions = Readonly<Record<string, number>>;

/** Everything that a commit's hash covers. */
export interface CommitBody<Event extends Message = Message, Input extends Message = Message> extends Place {
  readonly format: 1;
  readonly league: string;
  readonly stream: string;
  readonly input: Versioned<Input>;
  readonly events: readonly Versioned<Event>[];
  readonly actor: Actor;
  readonly at: string;
  readonly key: string;
  /** The commit that began the chain of causes; a command is its own. */
  readonly correlation: Place;
  readonly cause: Place | null;
  /** The hash of the commit before this one in the same log. */
  readonly previous: string;
}

export interface Commit<Event extends Message = Message, Input extends Message = Message> extends CommitBody<
  Event,
  Input
> {
  readonly hash: string;
}

/** What the first commit of a log has in place of a previous hash. */
export const ORIGIN = '0'.repeat(64);

/** Half of Kafka's default batch limit, so that whatever is committed can be published. */
export const MAX_COMMIT_BYTES = 512 * 1024;

// Sorted keys with ECMAScript's own spelling of numbers and strings is RFC 8785.
const stringify = configure({ strict: true, deterministic: true, bigint: false, circularValue: Error });

export function canonicalJson(value: object): string {
  return stringify(value);
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function seal(commit: CommitBody): SealedCommit {
  const body = canonicalJson(commit);
  return { hash: sha256(body), body };
}

/** Reads a commit that came from elsewhere; undefined unless it is a commit and its bytes match its hash. */
export function unseal({ hash, body }: SealedCommit): Commit | undefined {
  if (sha256(body) !== hash) return undefined;
  try {
    const commit = JSON.parse(body) as Partial<CommitBody>;
    const whole =
      commit.format === 1 &&
      typeof commit.source === 'string' &&
      Number.isSafeInteger(commit.position) &&
      Array.isArray(commit.events);
    return whole ? { ...(commit as CommitBody), hash } : undefined;
  } catch {
    return undefined;
  }
}

/** Names a commit within its league, as `roster.12`. */
export function commitId({ source, position }: Place): string {
  return `${source}.${position}`;
}

/** Names an event within its league, as `roster.12.0`. */
export function eventId(place: Place, index: number): string {
  return `${commitId(place)}.${index}`;
}

export function mergePositions(...all: Positions[]): Positions {
  const merged = new Map<string, number>();
  for (const [source, position] of all.flatMap((positions) => Object.entries(positions))) {
    merged.set(source, Math.max(position, merged.get(source) ?? 0));
  }
  return Object.fromEntries(merged);
}

export function covers(reached: Positions, wanted: Positions): boolean {
  return Object.entries(wanted).every(([source, position]) => (reached[source] ?? 0) >= position);
}
