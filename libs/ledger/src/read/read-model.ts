import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { mongo, Schema, type Connection, type Model } from 'mongoose';
import type { Codec } from '../log/codec';
import type { Feed } from '../log/feed';
import { DERIVED } from '../support/mongo';
import { Turns } from '../support/turns';
import { Folder, rowId, type Row } from './folder';
import { eventsOf, type Projection } from './projection';

export interface Query {
  /** Conditions on the document's own fields. */
  readonly where?: Readonly<Record<string, unknown>>;
  readonly sort?: Readonly<Record<string, 1 | -1>>;
  readonly limit?: number;
}

/** The feed that a projection folds, and how far it should have come in each league. */
export interface Source {
  readonly feed: Feed;
  end(league: string): Promise<number>;
  /** The same, with what other replicas have done since. */
  latestEnd(league: string): Promise<number>;
}

const HOT_DOCUMENTS = 2_000;
const QUERY_PLAN_KILLED = 175;

function underValue<T>(fields: Readonly<Record<string, T>> = {}): Record<string, T> {
  return Object.fromEntries(Object.entries(fields).map(([field, condition]) => [`value.${field}`, condition]));
}

/** A projection's documents in MongoDB. */
export class ReadModel<Doc> {
  private readonly name: string;
  private readonly model: Model<Row>;
  private readonly folder: Folder;
  private readonly turns = new Turns();
  private readonly hot = new LRUCache<string, { reached: number; doc: Doc | undefined }>({ max: HOT_DOCUMENTS });
  private swapping: Promise<unknown> | undefined;

  constructor(
    readonly projection: Projection<Doc>,
    private readonly connection: Connection,
    private readonly source: Source,
    private readonly codec: Codec,
  ) {
    this.name = `${projection.name}.v${projection.version}`;
    const schema = new Schema<Row>(
      { _id: String, league: String, sequence: Number, value: Schema.Types.Mixed },
      { collection: this.name, versionKey: false, autoIndex: false, autoCreate: false },
    );
    this.model = connection.model<Row>(this.name, schema, this.name, { overwriteModels: true });
    this.folder = this.folderInto(this.name);
  }

  async get(league: string, key: string): Promise<Doc | undefined> {
    const id = rowId(league, key);
    const reached = this.folder.reached(league);
    const cached = this.hot.get(id);
    if (cached?.reached === reached) return cached.doc;
    const [row] = await this.rows({ _id: id });
    if (this.projection.hot && reached > 0) this.hot.set(id, { reached, doc: row?.value });
    return row?.value;
  }

  /** Those of the documents that exist, in no particular order. */
  async getMany(league: string, keys: readonly string[]): Promise<Doc[]> {
    return (await this.rows({ _id: { $in: keys.map((key) => rowId(league, key)) } })).map((row) => row.value);
  }

  async find(league: string, query: Query = {}): Promise<Doc[]> {
    return (await this.rows({ league, ...underValue(query.where) }, query)).map((row) => row.value);
  }

  /** Needs one of `indexesAcrossLeagues`. */
  async findAcrossLeagues(query: Query): Promise<{ league: string; key: string; doc: Doc }[]> {
    const rows = await this.rows(underValue(query.where), query);
    return rows.map(({ _id, league, value }) => ({ league, key: _id.slice(league.length + 1), doc: value }));
  }

  /** Folds the feed afresh, in memory, up to a sequence number. `keep` limits it to some keys. */
  async replay(league: string, upTo: number, keep: (key: string) => boolean = () => true): Promise<Map<string, Doc>> {
    const docs = new Map<string, Doc>();
    for await (const entry of this.source.feed.scan(league, 0, upTo)) {
      for (const event of eventsOf(this.codec.read(entry), entry.sequence)) {
        for (const change of this.projection.project(event).filter(({ key }) => keep(key))) {
          const doc = change.apply(docs.get(change.key));
          if (doc === undefined) docs.delete(change.key);
          else docs.set(change.key, doc);
        }
      }
    }
    return docs;
  }

  async open(name: string = this.name): Promise<void> {
    const { indexes = [], indexesAcrossLeagues = [] } = this.projection;
    await this.collection(name).createIndexes([
      { key: { league: 1 } },
      ...indexes.map((fields) => ({ key: { league: 1 as const, ...underValue(fields) } })),
      ...indexesAcrossLeagues.map((fields) => ({ key: underValue(fields) })),
    ]);
  }

  async reach(league: string, sequence: number): Promise<void> {
    if (this.folder.reached(league) >= sequence) return;
    while (this.swapping) await this.swapping;
    await this.turns.run(league, () => this.folder.foldTo(league, sequence));
  }

  /** Stops trusting what it remembers of the collection. */
  forget(): void {
    this.folder.forget();
    this.hot.clear();
  }

  /** Builds a copy aside while reads and writes go on, and swaps it in. */
  async rebuild(): Promise<void> {
    const aside = `${this.name}.rebuild-${randomUUID()}`;
    const folder = this.folderInto(aside);
    const catchUp = async (into: Folder): Promise<void> => {
      for (const league of (await this.source.feed.sweep()).keys()) {
        await into.foldTo(league, Math.max(await this.source.latestEnd(league), this.folder.reached(league)));
      }
    };
    const swap = async (): Promise<void> => {
      // Live folding pauses here, so that no reader sees the documents go back in time.
      await this.turns.drain();
      await catchUp(folder);
      await this.collection(aside).rename(this.name, { dropTarget: true });
      this.forget();
      // What another replica folded in the last moment went with the old collection.
      await catchUp(this.folder);
    };
    try {
      await this.open(aside);
      await catchUp(folder);
      while (this.swapping) await this.swapping;
      const swapped = swap();
      this.swapping = swapped.catch(() => undefined).finally(() => (this.swapping = undefined));
      await swapped;
    } catch (error) {
      await this.collection(aside).drop();
      throw error;
    }
  }

  private async rows(filter: object, query: Query = {}): Promise<Required<Row<Doc>>[]> {
    try {
      const options = { sort: underValue(query.sort), limit: query.limit };
      return await this.model.find({ ...filter, value: { $exists: true } }, null, options).lean<Required<Row<Doc>>[]>();
    } catch (error) {
      // A rebuild swapped the collection under this query.
      if (error instanceof mongo.MongoServerError && error.code === QUERY_PLAN_KILLED) return this.rows(filter, query);
      throw error;
    }
  }

  private collection(name: string): mongo.Collection<Row> {
    return this.connection.getClient().db(this.connection.name).collection(name, DERIVED);
  }

  private folderInto(name: string): Folder {
    return new Folder(this.projection, this.collection(name), this.source.feed, this.codec);
  }
}
