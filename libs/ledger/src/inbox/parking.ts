import type { mongo } from 'mongoose';
import { sha256, unseal, type Place } from '../log/commit';
import { DURABLE } from '../support/mongo';
import type { SealedCommit } from '../transport/transport';

export interface Parked extends SealedCommit, Partial<Place> {
  /** A digest of all that arrived, since a damaged commit's own hash cannot be trusted. */
  readonly _id: string;
  readonly league: string;
  readonly arrival: number;
  readonly since: string;
  readonly reason?: string;
}

/** A league that has stopped for one consumer. */
export interface ParkedLeague {
  readonly league: string;
  readonly reason: string;
  readonly since: string;
  /** How many commits wait, the one at fault included. */
  readonly waiting: number;
  /** The commit at fault, if it is one that an operator could discard. */
  readonly arrivalId?: string;
}

/** Holds, in arrival order, a commit that does not fit its chain and all that came after it. */
export class Parking {
  private readonly collection: mongo.Collection<Parked>;

  constructor(database: mongo.Db) {
    this.collection = database.collection('parked', DURABLE);
  }

  async open(): Promise<void> {
    await this.collection.createIndexes([
      { key: { league: 1, arrival: 1 } },
      { key: { league: 1, source: 1, position: 1 } },
    ]);
  }

  async add(league: string, commits: readonly SealedCommit[]): Promise<void> {
    const last = (await this.collection.findOne({ league }, { sort: { arrival: -1 } }))?.arrival ?? 0;
    const since = new Date().toISOString();
    const additions = commits.map(({ hash, body }, index) => {
      const commit = unseal({ hash, body });
      const place = commit && { source: commit.source, position: commit.position };
      const parked = { league, arrival: last + index + 1, since, hash, body, ...place };
      const filter = { _id: sha256(`${league}\n${hash}\n${body}`) };
      return { updateOne: { filter, update: { $setOnInsert: parked }, upsert: true } };
    });
    await this.collection.bulkWrite(additions);
  }

  /** The earliest arrival in a league, or the earliest that claims a place. */
  async first(league: string, place?: Place): Promise<Parked | undefined> {
    return (await this.collection.findOne({ league, ...place }, { sort: { arrival: 1 } })) ?? undefined;
  }

  async blame(parked: Parked, reason: string): Promise<void> {
    if (parked.reason !== reason) await this.collection.updateOne({ _id: parked._id }, { $set: { reason } });
  }

  async remove(league: string, arrivalId: string): Promise<void> {
    await this.collection.deleteOne({ _id: arrivalId, league });
  }

  leagues(): Promise<string[]> {
    return this.collection.distinct('league');
  }

  async describe(): Promise<ParkedLeague[]> {
    const leagues: ParkedLeague[] = [];
    for (const league of await this.leagues()) {
      const first = await this.first(league);
      if (!first) continue;
      const waiting = await this.collection.countDocuments({ league });
      leagues.push({
        league,
        reason: first.reason ?? 'Being tried',
        since: first.since,
        waiting,
        arrivalId: first._id,
      });
    }
    return leagues;
  }
}
