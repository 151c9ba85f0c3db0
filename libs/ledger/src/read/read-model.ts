import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Schema, type Connection, type Model, type mongo } from 'mongoose';
import type { Codec } from '../log/codec';
import type { Feed } from '../log/feed';
import { DERIVED, isSwapped } from '../support/mongo';
import { Turns } from '../support/turns';
import { Folder } from './folder';
import { eventsIn, type Projection } from './projection';
import { collectionOf, rowId, Rows, type Row, type RowCache } from './rows';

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

/** A second collection for the same projection, which readers do not see until it is swapped in. */
export interface Aside {
  readonly folder: Folder;
  /** `finish` brings a folder up to date in every league, and saves it. */
  swapIn(finish: (folder: Folder) => Promise<void>): Promise<void>;
  discard(): Promise<void>;
}

const HOT_ANSWERS = 5_000;

function underValue<T>(fields: Readonly<Record<string, T>> = {}): Record<string, T> {
  return Object.fromEntries(Object.entries(fields).map(([field, condition]) => [`value.${field}`, condition]));
}

/** A projection's documents. They are shared with other readers, so nobody may alter one. */
export class ReadModel<Doc> {
  private readonly name: string;
  private readonly model: Model<Row>;
  private readonly folder: Folder;
  private readonly turns = new Turns();
  /** How far each league has been asked to come. A fold that was dropped must get there again before it is read. */
  private readonly asked = new Map<string, number>();
  private readonly unsaved = new Set<string>();
  private readonly answers: LRUCache<string, { stamp: object; docs: readonly Doc[] }> | undefined;
  private swapping: Promise<unknown> | undefined;

  constructor(
    readonly projection: Projection<Doc>,
    private readonly connection: Connection,
    private readonly source: Source,
    private readonly codec: Codec,
    private readonly cache: RowCache,
  ) {
    this.name = collectionOf(projection);
    const schema = new Schema<Row>(
      { _id: String, league: String, sequence: Number, value: Schema.Types.Mixed },
      { collection: this.name, versionKey: false, autoIndex: false, autoCreate: false },
    );
    this.model = connection.model<Row>(this.name, schema, this.name, { overwriteModels: true });
    this.folder = this.folderInto(this.name);
    if (projection.hot) {
      this.answers = new LRUCache({ maxSize: HOT_ANSWERS, sizeCalculation: ({ docs }) => docs.length + 1 });
    }
  }

  /** Whether some league has changes that MongoDB does not have yet. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  async get(league: string, key: string): Promise<Doc | undefined> {
    return (await this.getMany(league, [key]))[0];
  }

  /** Those of the documents that exist, each once. */
  async getMany(league: string, keys: readonly string[]): Promise<Doc[]> {
    const ids = [...new Set(keys)].map((key) => rowId(league, key));
    for (;;) {
      await this.reach(league, 0);
      const rows = this.isBehind(league) ? undefined : await this.folder.rows(league, ids);
      if (rows) return rows.flatMap(({ value }) => (value === undefined ? [] : [value as Doc]));
    }
  }

  async find(league: string, query: Query = {}): Promise<Doc[]> {
    const { answers } = this;
    if (!answers) return this.search(league, query);
    await this.getMany(league, []);
    const [key, stamp] = [JSON.stringify([league, query]), this.folder.stamp(league)];
    const known = answers.get(key);
    if (known && known.stamp === stamp) return [...known.docs];
    const docs = await this.search(league, query);
    if (stamp) answers.set(key, { stamp, docs: [...docs] });
    return docs;
  }

  /** Needs one of `indexesAcrossLeagues`. */
  async findAcrossLeagues(query: Query): Promise<{ league: string; key: string; doc: Doc }[]> {
    await this.saveAll();
    const rows = await this.rows(underValue(query.where), query);
    return rows.map(({ _id, league, value }) => ({ league, key: _id.slice(league.length + 1), doc: value }));
  }

  /** Folds the feed afresh, in memory, up to a sequence number. `keep` limits it to some keys. */
  async replay(league: string, upTo: number, keep: (key: string) => boolean = () => true): Promise<Map<string, Doc>> {
    const docs = new Map<string, Doc>();
    for await (const entry of this.source.feed.scan(league, 0, upTo)) {
      for (const event of eventsIn(entry, this.codec)) {
        for (const change of this.projection.project(event).filter(({ key }) => keep(key))) {
          const doc = change.apply(docs.get(change.key));
          if (doc === undefined) docs.delete(change.key);
          else docs.set(change.key, doc);
        }
      }
    }
    return docs;
  }

  /** All the documents whose fields have these values, in no order: today's, or those at a sequence number. */
  async matching(league: string, fields: Partial<Doc>, upTo?: number): Promise<Doc[]> {
    if (upTo === undefined) return this.find(league, { where: fields });
    const wanted = Object.entries(fields) as [keyof Doc, unknown][];
    const docs = [...(await this.replay(league, upTo)).values()];
    return docs.filter((doc) => wanted.every(([field, value]) => doc[field] === value));
  }

  async open(name: string = this.name): Promise<void> {
    const { indexes = [], indexesAcrossLeagues = [] } = this.projection;
    await this.collection(name).createIndexes([
      { key: { league: 1 } },
      ...indexes.map((fields) => ({ key: { league: 1 as const, ...underValue(fields) } })),
      ...indexesAcrossLeagues.map((fields) => ({ key: underValue(fields) })),
    ]);
  }

  reached(league: string): number {
    return this.folder.reached(league);
  }

  async reach(league: string, sequence: number): Promise<void> {
    const target = Math.max(sequence, this.asked.get(league) ?? 0);
    if (this.folder.reached(league) >= target) return;
    await this.inTurn(league, async () => {
      try {
        await this.folder.foldTo(league, target);
        this.asked.set(league, Math.max(target, this.asked.get(league) ?? 0));
      } finally {
        if (this.folder.needsSaving(league)) this.unsaved.add(league);
      }
    });
  }

  async saveAll(): Promise<void> {
    await Promise.all([...this.unsaved].map((league) => this.save(league)));
  }

  renewTrust(): Promise<void> {
    return this.folder.renewTrust();
  }

  /** Stops trusting what it remembers of the collection. */
  forget(): void {
    this.folder.forget();
  }

  async setAside(): Promise<Aside> {
    const build = randomBytes(6).toString('hex');
    const name = `${this.name}.rebuild-${build}`;
    const folder = this.folderInto(name, build);
    const swap = async (finish: (folder: Folder) => Promise<void>): Promise<void> => {
      // Live folding pauses here, so that no reader sees the documents go back in time.
      await this.turns.drain();
      await finish(folder);
      await this.collection(name).rename(this.name, { dropTarget: true });
      this.forget();
      // What another replica folded in the last moment went with the old collection.
      await finish(this.folder);
    };
    await this.open(name);
    return {
      folder,
      discard: async () => {
        await this.collection(name).drop();
      },
      swapIn: async (finish) => {
        while (this.swapping) await this.swapping;
        const swapped = swap(finish);
        this.swapping = swapped.catch(() => undefined).finally(() => (this.swapping = undefined));
        await swapped;
      },
    };
  }

  private isBehind(league: string): boolean {
    return this.folder.reached(league) < (this.asked.get(league) ?? 0);
  }

  private save(league: string): Promise<void> {
    return this.inTurn(league, async () => {
      do {
        await this.folder.foldTo(league, this.asked.get(league) ?? 0);
        await this.folder.save(league);
      } while (this.isBehind(league));
      this.unsaved.delete(league);
    });
  }

  private async inTurn(league: string, job: () => Promise<void>): Promise<void> {
    while (this.swapping) await this.swapping;
    await this.turns.run(league, job);
  }

  private async search(league: string, query: Query): Promise<Doc[]> {
    if (this.folder.hasUnsavedRows(league) || this.isBehind(league)) await this.save(league);
    return (await this.rows({ league, ...underValue(query.where) }, query)).map((row) => row.value);
  }

  private async rows(filter: object, query: Query = {}): Promise<Required<Row<Doc>>[]> {
    try {
      const options = { sort: underValue(query.sort), limit: query.limit };
      return await this.model.find({ ...filter, value: { $exists: true } }, null, options).lean<Required<Row<Doc>>[]>();
    } catch (error) {
      if (isSwapped(error)) return this.rows(filter, query);
      throw error;
    }
  }

  private collection(name: string): mongo.Collection<Row> {
    return this.connection.getClient().db(this.connection.name).collection(name, DERIVED);
  }

  private folderInto(name: string, build?: string): Folder {
    return new Folder(
      this.projection,
      new Rows(this.collection(name)),
      this.cache,
      this.source.feed,
      this.codec,
      build,
    );
  }
}
