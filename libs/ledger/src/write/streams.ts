import { LRUCache } from 'lru-cache';
import type { Codec } from '../log/codec';
import type { Commit } from '../log/commit';
import type { Log } from '../log/log';
import { streamOf, type Decider } from './decider';

export interface StreamState<State = unknown> {
  readonly state: State;
  /** The position of the stream's latest commit; 0 if it has none. */
  readonly position: number;
}

interface Cached extends StreamState {
  /** The stream has no other commit up to this position of the log. */
  readonly checkedTo: number;
}

const CACHED_STREAMS = 5_000;

export function fold<State>(decider: Decider<unknown, State>, state: State, commit: Commit): State {
  return commit.events.reduce((folded, event) => decider.evolve(folded, event), state);
}

/** Folds streams from the log. Only durable commits ever reach its cache. */
export class Streams {
  private readonly cache = new LRUCache<string, Cached>({ max: CACHED_STREAMS });

  constructor(
    private readonly log: Log,
    private readonly codec: Codec,
  ) {}

  /**
   * The stream as it stood at a position of the log. Every commit after `ownSince` is known to have passed through
   * `remember`, so a state checked that far needs no query.
   */
  async load(
    league: string,
    decider: Decider,
    id: string,
    upTo: number,
    ownSince: number = upTo,
  ): Promise<StreamState> {
    const stream = streamOf({ decider, id });
    const cached = this.cache.get(`${league}/${stream}`);
    const start = cached && cached.position <= upTo ? cached : { state: decider.initial, position: 0, checkedTo: 0 };
    if (start === cached && start.checkedTo >= ownSince) return start;

    let { state, position } = start;
    for await (const entry of this.log.stream(league, stream, start.checkedTo, upTo)) {
      state = fold(decider, state, this.codec.read(entry));
      position = entry.sequence;
    }
    return { state, position };
  }

  /** For the writer alone: a reader's late answer could replace a newer state. */
  remember(league: string, stream: string, { state, position }: StreamState, checkedTo: number): void {
    this.cache.set(`${league}/${stream}`, { state, position, checkedTo });
  }

  async history(league: string, stream: string, upTo: number): Promise<Commit[]> {
    const commits: Commit[] = [];
    for await (const entry of this.log.stream(league, stream, 0, upTo)) commits.push(this.codec.read(entry));
    return commits;
  }
}
