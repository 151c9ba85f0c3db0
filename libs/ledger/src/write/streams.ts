import { LRUCache } from 'lru-cache';
import type { Codec } from '../log/codec';
import type { Commit } from '../log/commit';
import type { Log } from '../log/log';
import { Census } from '../support/census';
import { streamOf, type Decider } from './decider';

export interface StreamState<State = unknown> {
  readonly state: State;
  /** The position of the stream's latest commit; 0 if it has none. */
  readonly position: number;
}

export interface Drafted extends StreamState {
  /** It had no commit before the draft. */
  readonly isNew: boolean;
}

interface Cached extends StreamState {
  /** The stream has no other commit up to this position of the log. */
  readonly checkedTo: number;
}

/** A stretch of a league's log that this replica alone has written: the commits after `since`, up to `end`. */
interface Run {
  readonly since: number;
  end: number;
  readonly streams: Census;
}

/** Gives a stream's state as of one of its commits, if that is kept. */
export type Snapshots = (
  league: string,
  kind: string,
  id: string,
) => Promise<{ readonly sequence: number; readonly value?: unknown } | undefined>;

const NEW_STREAMS = 300;
const USED_STREAMS = 2_500;
const CACHED_RUNS = 2_000;

export function fold<State>(decider: Decider<unknown, State>, state: State, commit: Commit): State {
  return commit.events.reduce((folded, event) => decider.evolve(folded, event), state);
}

/** Folds streams from the log. Only durable commits ever reach its cache. */
export class Streams {
  /** Apart, because many streams are never written to again, and would push out those that are. */
  private readonly fresh = new LRUCache<string, Cached>({ max: NEW_STREAMS });
  private readonly used = new LRUCache<string, Cached>({ max: USED_STREAMS });
  private readonly runs = new LRUCache<string, Run>({ max: CACHED_RUNS });

  constructor(
    private readonly log: Log,
    private readonly codec: Codec,
    private readonly snapshots?: Snapshots,
  ) {}

  /** The stream as it stood at a position of the log. Within this replica's own run, that seldom takes a query. */
  async load(league: string, decider: Decider, id: string, upTo: number): Promise<StreamState> {
    const stream = streamOf({ decider, id });
    const name = `${league}/${stream}`;
    const [cached, latest] = [this.used.get(name) ?? this.fresh.get(name), this.runs.get(league)];
    const run = latest && latest.since <= upTo && upTo <= latest.end ? latest : undefined;
    const start = cached && cached.position <= upTo ? cached : { state: decider.initial, position: 0, checkedTo: 0 };
    if (start === cached && start.checkedTo >= (run?.since ?? upTo)) return start;
    if (upTo === 0 || run?.streams.lacks(stream)) return start;

    const from = start === cached ? start : ((await this.snapshot(league, decider, id, upTo)) ?? start);
    let { state, position } = from;
    for await (const entry of this.log.stream(league, stream, from.checkedTo, upTo)) {
      state = fold(decider, state, this.codec.read(entry));
      position = entry.sequence;
    }
    if (position === 0) run?.streams.missed();
    return { state, position };
  }

  /**
   * Takes every stream that was written after one position of the log and up to another.
   * For the writer alone: a reader's late answer could replace a newer state.
   */
  remember(league: string, after: number, upTo: number, states: ReadonlyMap<string, Drafted>): void {
    let run = this.runs.get(league);
    if (run?.end !== after) {
      run = { since: after, end: after, streams: new Census(() => this.log.streams(league), after === 0) };
      this.runs.set(league, run);
    }
    run.end = upTo;
    for (const [stream, { state, position, isNew }] of states) {
      const [name, [shelf, other]] = [`${league}/${stream}`, isNew ? [this.fresh, this.used] : [this.used, this.fresh]];
      other.delete(name);
      shelf.set(name, { state, position, checkedTo: upTo });
      if (position > 0) run.streams.add(stream);
    }
  }

  async history(league: string, stream: string, upTo: number): Promise<Commit[]> {
    const commits: Commit[] = [];
    for await (const entry of this.log.stream(league, stream, 0, upTo)) commits.push(this.codec.read(entry));
    return commits;
  }

  private async snapshot(league: string, { kind }: Decider, id: string, upTo: number): Promise<Cached | undefined> {
    const { sequence, value } = (await this.snapshots?.(league, kind, id)) ?? { sequence: 0 };
    return value === undefined || sequence > upTo
      ? undefined
      : { state: value, position: sequence, checkedTo: sequence };
  }
}
