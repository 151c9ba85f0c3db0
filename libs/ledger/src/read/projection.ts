import type { Codec } from '../log/codec';
import type { Entry } from '../log/feed';
import { eventId, type Commit, type Message } from '../log/commit';

/** An event with all that its commit says about it. */
export type Logged<Event extends Message = Message> = Event & {
  readonly id: string;
  /** Where the commit stands in the feed being folded: the service's own log, or its inbox. */
  readonly sequence: number;
  readonly index: number;
  readonly commit: Commit;
};

export function eventsOf<Event extends Message>(commit: Commit, sequence: number): Logged<Event>[] {
  return commit.events.map(
    ({ type, data }, index) => ({ type, data, id: eventId(commit, index), sequence, index, commit }) as Logged<Event>,
  );
}

// Kept on the entry, because a WeakMap with so many keys slows every collection of garbage.
const EVENTS = Symbol('events');

/** An entry's events. Every projection of a feed folds the same entry, so they share one reading of it. */
export function eventsIn(entry: Entry & { [EVENTS]?: readonly Logged[] }, codec: Codec): readonly Logged[] {
  return (entry[EVENTS] ??= eventsOf(codec.read(entry), entry.sequence));
}

export interface Change<Doc> {
  readonly key: string;
  /** Returns the new document, or undefined to leave none. It must not alter the one that it is given. */
  apply(doc: Doc | undefined): Doc | undefined;
}

/** A pure fold of events into documents, each under a key within its league. */
export interface Projection<Doc = unknown, Event extends Message = Message> {
  readonly name: string;
  /** Raise it when the fold changes: the new version is then built from the beginning, in a collection of its own. */
  readonly version: number;
  /** Each lists fields of the document. The league comes first in all of them. */
  readonly indexes?: readonly Readonly<Record<string, 1 | -1>>[];
  readonly indexesAcrossLeagues?: readonly Readonly<Record<string, 1 | -1>>[];
  /** Whether `find` may repeat an answer for as long as none of the league's documents has changed. */
  readonly hot?: boolean;
  /** A kind of stream. Each document must be that decider's state, under the stream's id, and it is folded on from there. */
  readonly snapshotOf?: string;
  project(event: Logged<Event>): readonly Change<Doc>[];
}

export function put<Doc>(key: string, doc: Doc | undefined): Change<Doc> {
  return { key, apply: () => doc };
}

/** Changes a document if it exists. */
export function update<Doc>(key: string, change: (doc: Doc) => Doc | undefined): Change<Doc> {
  return { key, apply: (doc) => (doc === undefined ? undefined : change(doc)) };
}

export function upsert<Doc>(key: string, initial: Doc, change: (doc: Doc) => Doc | undefined): Change<Doc> {
  return { key, apply: (doc) => change(doc ?? initial) };
}
