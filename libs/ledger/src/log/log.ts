import type { mongo } from 'mongoose';
import { DURABLE } from '../support/mongo';
import type { Place } from './commit';
import { Feed, type Entry } from './feed';
import { causePrefix } from './keys';

export interface LogEntry extends Entry {
  readonly stream: string;
  readonly key: string;
  /** A digest of the request. It stays out of the published body, where it would give away a sealed pick. */
  readonly fingerprint?: string;
}

export type Reacted = Pick<LogEntry, 'stream' | 'sequence'>;

const USUAL_REACTIONS = 4;

/** The commits that one service has decided. */
export class Log extends Feed<LogEntry> {
  private readonly barriers: mongo.Collection<{ _id: string; passed: number }>;

  constructor(database: mongo.Db) {
    super(database, 'log', [
      { key: { league: 1, key: 1 }, unique: true },
      { key: { league: 1, stream: 1, sequence: 1 } },
    ]);
    this.barriers = database.collection('barriers', DURABLE);
  }

  /**
   * After this, a majority read misses nothing that was acknowledged before it. Without it, a new or a deposed primary
   * could. A linearisable read promises the same, but waits up to 100 ms for the journal where a write asks for it.
   */
  async barrier(): Promise<void> {
    await this.barriers.updateOne({ _id: 'log' }, { $inc: { passed: 1 } }, { upsert: true });
  }

  stream(league: string, stream: string, after: number, upTo: number): AsyncIterable<LogEntry> {
    return this.range(league, after, upTo, { stream });
  }

  /** The name of every stream in a league, and perhaps of some whose first commit will be rolled back. */
  async *streams(league: string): AsyncGenerator<string> {
    const names = this.collection.aggregate<{ _id: string }>(
      [{ $match: { league } }, { $sort: { league: 1, stream: 1 } }, { $group: { _id: '$stream' } }],
      { readConcern: 'local' },
    );
    for await (const { _id } of names) yield _id;
  }

  async withKeys(league: string, keys: readonly string[]): Promise<Map<string, LogEntry>> {
    const entries = await this.find({ league, key: { $in: keys } }, { key: 1 }).toArray();
    // Whatever is acknowledged from here must also wake the relay and the read models.
    this.saw(league, Math.max(0, ...entries.map((entry) => entry.sequence)));
    return new Map(entries.map((entry) => [entry.key, entry]));
  }

  at(league: string, position: number): Promise<LogEntry | undefined> {
    return this.findOne({ league, sequence: position });
  }

  /** The reactions to the latest commit, at or before this place in another service's log, that had any. */
  async latestReactions(league: string, { source, position }: Place): Promise<Reacted[]> {
    const range = { $gt: causePrefix({ source, position: 0 }), $lt: causePrefix({ source, position: position + 1 }) };
    const projection = { _id: 0, key: 1, stream: 1, sequence: 1 };
    for (let limit = USUAL_REACTIONS; ; limit *= USUAL_REACTIONS) {
      const found = await this.collection
        .find<Reacted & { key: string }>({ league, key: range }, { sort: { key: -1 }, limit, projection })
        .toArray();
      const cause = found[0]?.key.slice(0, range.$gt.length) ?? '';
      const reactions = found.filter(({ key }) => key.startsWith(cause));
      if (reactions.length < limit) return reactions;
    }
  }
}
