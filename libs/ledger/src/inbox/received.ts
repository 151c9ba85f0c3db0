import type { mongo } from 'mongoose';
import type { Place } from '../log/commit';
import { Feed, type Entry } from '../log/feed';

export interface ReceivedEntry extends Entry, Place {}

/** Other services' commits, checked and without duplicates, in the order that they arrived. */
export class Received extends Feed<ReceivedEntry> {
  constructor(database: mongo.Db) {
    super(database, 'inbox', [{ key: { league: 1, source: 1, position: 1 }, unique: true }]);
  }

  at(league: string, { source, position }: Place): Promise<ReceivedEntry | undefined> {
    return this.findOne({ league, source, position });
  }

  /** The entries with these sequence numbers, oldest first. */
  among(league: string, sequences: readonly number[]): Promise<ReceivedEntry[]> {
    return this.find({ league, sequence: { $in: sequences } }).toArray();
  }

  lastFrom(league: string, source: string, upTo: number): Promise<ReceivedEntry | undefined> {
    return this.findOne({ league, source, sequence: { $lte: upTo } }, { position: -1 });
  }
}
