import type { mongo } from 'mongoose';
import { DURABLE } from '../support/mongo';

export interface Hold {
  readonly _id: string;
  /** The attempt that is writing. A later one takes the hold over. */
  readonly attempt: string;
  /** Everything has been written, in every service. */
  readonly complete: boolean;
}

/** The leagues that are being restored into a service's database. Until one is released, the service ignores it. */
export class Holds {
  private readonly collection: mongo.Collection<Hold>;

  constructor(database: mongo.Db) {
    this.collection = database.collection('restoring', DURABLE);
  }

  async on(league: string): Promise<Hold | undefined> {
    return (await this.collection.findOne({ _id: league })) ?? undefined;
  }

  leagues(reading: mongo.DistinctOptions = {}): Promise<string[]> {
    return this.collection.distinct('_id', {}, reading);
  }

  async set(league: string, attempt: string, complete: boolean): Promise<void> {
    await this.collection.replaceOne({ _id: league }, { attempt, complete }, { upsert: true });
  }

  async release(league: string): Promise<void> {
    await this.collection.deleteOne({ _id: league });
  }
}
