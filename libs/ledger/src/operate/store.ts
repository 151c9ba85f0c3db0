import type { mongo } from 'mongoose';
import type { Progress } from '../inbox/inbox';
import { Parking } from '../inbox/parking';
import { Received } from '../inbox/received';
import { Codec } from '../log/codec';
import type { Entry } from '../log/feed';
import { Log } from '../log/log';
import { ReadModels, type RebuildProgress } from '../read/read-models';
import { Holds } from '../restore/holds';
import type { RestoreTarget } from '../restore/restored-service';
import { DURABLE } from '../support/mongo';

export type FeedName = 'log' | 'inbox';

export interface StoredProgress extends Progress {
  readonly _id: string;
  readonly failure?: { readonly reason: string };
}

const LEDGERS_OWN = ['log', 'inbox', 'inbox.progress', 'parked', 'relays', 'barriers', 'restoring'];

/** Whether no commit can give a collection back. What is derived from commits is named `NAME.vN`. */
export function isPrimaryData(collection: string): boolean {
  return !LEDGERS_OWN.includes(collection) && !/^system\.|\.v\d+(\.rebuild-[\w-]+)?$/.test(collection);
}

/** A service's database as an operator's command sees it, whether or not the service is running. */
export class Store {
  readonly name: string;
  readonly database: mongo.Db;
  readonly codec: Codec;
  readonly parking: Parking;
  readonly holds: Holds;

  constructor(readonly target: RestoreTarget) {
    const { blueprint, connection } = target;
    this.name = blueprint.name;
    this.database = connection.getClient().db(connection.name);
    this.codec = new Codec(blueprint.name, blueprint.vocabulary);
    this.parking = new Parking(this.database);
    this.holds = new Holds(this.database);
  }

  get sources(): readonly string[] {
    return this.target.blueprint.listensTo ?? [];
  }

  /** Exactly what is stored, gaps and all. */
  entries<Stored extends Entry>(
    feed: FeedName,
    league: string,
    after: number = 0,
    upTo: number = Infinity,
  ): mongo.FindCursor<Stored> {
    const filter = { league, sequence: { $gt: after, $lte: upTo } };
    return this.feed(feed).find<Stored>(filter, { sort: { sequence: 1 }, projection: { _id: 0 } });
  }

  /** The last sequence number of each league. */
  async ends(feed: FeedName, reading?: mongo.AggregateOptions): Promise<Map<string, number>> {
    const ends = this.feed(feed).aggregate<{ _id: string; end: number }>(
      [{ $sort: { league: -1, sequence: -1 } }, { $group: { _id: '$league', end: { $first: '$sequence' } } }],
      reading,
    );
    return new Map((await ends.toArray()).map(({ _id, end }) => [_id, end]));
  }

  async primaryCollections(): Promise<string[]> {
    const collections = await this.database.listCollections({ type: 'collection' }, { nameOnly: true }).toArray();
    return collections
      .map(({ name }) => name)
      .filter(isPrimaryData)
      .sort();
  }

  async progress(league: string): Promise<StoredProgress | undefined> {
    return (await this.database.collection<StoredProgress>('inbox.progress').findOne({ _id: league })) ?? undefined;
  }

  /** As `Ledger.rebuild`, from outside. Running replicas notice each swap within a second. */
  async rebuild(progress: (part: 'read models' | 'lookups') => RebuildProgress): Promise<void> {
    const { blueprint, connection } = this.target;
    const log = new Log(this.database);
    const written = async (league: string): Promise<number> => (await log.last(league))?.sequence ?? 0;
    const handled = async (league: string): Promise<number> => (await this.progress(league))?.sequence ?? 0;
    const own = { feed: log, end: written, latestEnd: written };
    const received = { feed: new Received(this.database), end: handled, latestEnd: handled };
    await new ReadModels(blueprint.readModels ?? [], connection, own, this.codec).rebuild(progress('read models'));
    await new ReadModels(blueprint.lookups ?? [], connection, received, this.codec).rebuild(progress('lookups'));
  }

  private feed(name: FeedName): mongo.Collection {
    return this.database.collection(name, DURABLE);
  }
}

/** Every league that has a commit anywhere, but for those that are being restored. */
export async function leaguesIn(stores: readonly Store[]): Promise<string[]> {
  const ends = await Promise.all(stores.flatMap((store) => [store.ends('log'), store.ends('inbox')]));
  const held = new Set((await Promise.all(stores.map((store) => store.holds.leagues()))).flat());
  return [...new Set(ends.flatMap((each) => [...each.keys()]))].filter((league) => !held.has(league)).sort();
}
