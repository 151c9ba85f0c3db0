import { hash as digest } from 'node:crypto';
import { configure } from 'safe-stable-stringify';
import { Recent } from '../support/recent';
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

const CHECKED_BYTES = 1024 * 1024;

// Sorted keys with ECMAScript's own spelling of numbers and strings is RFC 8785.
const stringify = configure({ strict: true, deterministic: true, bigint: false, circularValue: Error });

export function canonicalJson(value: object): string {
  return stringify(value);
}

export function sha256(text: string): string {
  return digest('sha256', text);
}

/** Services in one process all receive the same commits, and share one check and one parse of each. */
const checked = new Recent<string, { readonly body: string; readonly commit: Commit }>(CHECKED_BYTES);

function recall({ hash, body }: SealedCommit): Commit | undefined {
  const known = checked.get(hash);
  return known?.body === body ? known.commit : undefined;
}

/** Reads a commit that was checked when it was stored. It may be shared, so nobody may alter it. */
export function parseCommit(sealed: SealedCommit): Commit {
  return recall(sealed) ?? Object.assign(JSON.parse(sealed.body) as CommitBody, { hash: sealed.hash });
}

export function seal(commit: CommitBody): SealedCommit {
  const body = canonicalJson(commit);
  const sealed = { hash: sha256(body), body };
  checked.set(sealed.hash, { body, commit: parseCommit(sealed) }, body.length);
  return sealed;
}

/** Reads a commit that came from elsewhere; undefined unless it is a commit and its bytes match its hash. */
export function unseal(sealed: SealedCommit): Commit | undefined {
  const known = recall(sealed);
  if (!known && sha256(sealed.body) !== sealed.hash) return undefined;
  try {
    const commit = known ?? parseCommit(sealed);
    const { format, source, position, events } = commit as Partial<CommitBody>;
    if (format !== 1 || typeof source !== 'string' || !Number.isSafeInteger(position) || !Array.isArray(events))
      return undefined;
    if (!known) checked.set(sealed.hash, { body: sealed.body, commit }, sealed.body.length);
    return commit;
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
  const merged: Record<string, number> = {};
  for (const positions of all) {
    for (const source of Object.keys(positions)) {
      merged[source] = Math.max(positions[source] ?? 0, Object.hasOwn(merged, source) ? (merged[source] ?? 0) : 0);
    }
  }
  return merged;
}

export function covers(reached: Positions, wanted: Positions): boolean {
  return Object.keys(wanted).every((source) => (reached[source] ?? 0) >= (wanted[source] ?? 0));
}
