import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Connection, Model, mongo } from 'mongoose';
import type { Codec } from '../log/codec';
import type { Entry, Feed } from '../log/feed';
import { acrossSwaps, DERIVED } from '../support/mongo';
import { Turns } from '../support/turns';
import { Folder } from './folder';
import { eventsIn, type Projection } from './projection';
import { collectionOf, modelOf, Rows, rowsOf, type Row } from './rows';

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
  /** Awaited before any document is stored. */
  beforeSaving?(): Promise<void>;
}

/** A second collection for the same projection, which readers do not see until it is swapped in. */
export interface Aside {
  readonly folder: Folder;
  /** `finish` brings a folder up to date in every league, and saves it. */
  swapIn(finish: (folder: Folder) => Promise<void>): Promise<void>;
  discard(): Promise<void>;
}

const HOT_ANSWERS = 5_000;
const SLICE_ROWS = 20;
const BETWEEN_SLICES_MS = 30;

function underValue<T>(fields: Readonly<Record<string, T>> = {}): Record<string, T> {
  return Object.fromEntries(Object.entries(fields).map(([field, condition]) => [`value.${field}`, condition]));
}

/** A projection's documents. They are shared with other readers, so nobody may alter one. */
export class ReadModel<Doc> {
  /** How many searches have been answered from the collection, which another replica may have moved on. */
  searches = 0;

  private readonly name: string;
  private model: Model<Row> | undefined;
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
  ) {
    this.name = collectionOf(projection);
    this.folder = this.folderInto(this.name);
    if (projection.hot) {
      this.answers = new LRUCache({ maxSize: HOT_ANSWERS, sizeCalculation: ({ docs }) => docs.length + 1 });
    }
  }

  /** Whether some league has changes that MongoDB does not have yet. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Rises whenever a document may have changed, in any league. */
  get revision(): number {
    return this.folder.revision;
  }

  async get(league: string, key: string): Promise<Doc | undefined> {
    return (this.rowsAtOnce(league, [key]) ?? (await this.rowsOf(league, [key])))[0]?.value as Doc | undefined;
  }

  /** Those of the documents that exist, each once. */
  async getMany(league: string, keys: readonly string[]): Promise<Doc[]> {
    const unique = [...new Set(keys)];
    const rows = this.rowsAtOnce(league, unique) ?? (await this.rowsOf(league, unique));
    return rows.flatMap(({ value }) => (value === undefined ? [] : [value as Doc]));
  }

  /** A row as it is, however far behind or ahead, without waiting for any folding. */
  async peek(league: string, key: string): Promise<Row | undefined> {
    return (this.folder.rowsAtOnce(league, [key]) ?? (await this.folder.rows(league, [key])))?.[0];
  }

  /** The same object for as long as none of the league's documents has changed. */
  async stamp(league: string): Promise<object> {
    if (!this.rowsAtOnce(league, [])) await this.rowsOf(league, []);
    const fold = this.folder.foldOf(league);
    return fold?.isTrusted && !this.isBehind(league) ? fold.stamp : {};
  }

  async find(league: string, query: Query = {}): Promise<Doc[]> {
    const { answers, folder } = this;
    if ((answers ?? folder.foldOf(league)?.isEmpty) && !this.rowsAtOnce(league, [])) await this.rowsOf(league, []);
    const fold = this.isBehind(league) ? undefined : folder.foldOf(league);
    if (fold?.isTrusted && fold.isEmpty) return [];
    this.searches++;
    if (!answers) return this.search(league, query);
    const [key, stamp] = [JSON.stringify([league, query]), fold?.isTrusted ? fold.stamp : undefined];
    const known = answers.get(key);
    if (known && known.stamp === stamp) return [...known.docs];
    const docs = await this.search(league, query);
    if (stamp) answers.set(key, { stamp, docs: [...docs] });
    return docs;
  }

  /** Needs one of `indexesAcrossLeagues`. */
  async findAcrossLeagues(query: Query): Promise<{ league: string; key: string; doc: Doc }[]> {
    this.searches++;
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
    const keys = [
      ...indexes.map((fields) => ({ key: { league: 1 as const, ...underValue(fields) } })),
      ...indexesAcrossLeagues.map((fields) => ({ key: underValue(fields) })),
    ];
    if (keys.length > 0) await this.collection(name).createIndexes(keys);
    // The first save makes a collection, but one that is to be renamed must exist even if it stays empty.
    else if (name !== this.name) await this.collection(name).db.createCollection(name, DERIVED);
  }

  reached(league: string): number {
    return this.folder.reached(league);
  }

  /** No document that `get` has given reflects a later entry of the feed than this. */
  horizon(league: string): number {
    return this.folder.horizon(league);
  }

  /** Folds a page if that needs no wait of any kind. False if it did nothing. */
  foldAtOnce(league: string, page: readonly Entry[]): boolean {
    if (this.swapping || (this.turns.isTaken(league) && !this.folder.foldOf(league)?.saving)) return false;
    try {
      if (!this.folder.foldAtOnce(league, page)) return false;
    } catch {
      // `reach` meets the same fault, and reports it.
      return false;
    }
    this.asked.set(league, Math.max(this.folder.reached(league), this.asked.get(league) ?? 0));
    if (this.folder.needsSaving(league)) this.unsaved.add(league);
    return true;
  }

  async reach(league: string, sequence: number): Promise<void> {
    const target = Math.max(sequence, this.asked.get(league) ?? 0);
    if (this.folder.reached(league) >= target) return void this.asked.set(league, target);
    await this.inTurn(league, async () => {
      // A search across leagues that comes between two pages then waits for the rest.
      this.unsaved.add(league);
      try {
        await this.folder.foldTo(league, target);
        this.asked.set(league, Math.max(target, this.asked.get(league) ?? 0));
      } finally {
        if (!this.folder.needsSaving(league)) this.unsaved.delete(league);
      }
    });
  }

  /** `gently`, it writes a few rows at a time, so that MongoDB is never busy for long. */
  async saveAll(gently: boolean = false): Promise<void> {
    await Promise.all(
      [...this.unsaved].map(async (league) => {
        if (gently) await this.saveSlices(league);
        await this.save(league);
      }),
    );
  }

  /** Frees the memory of leagues that have gone quiet. */
  retire(): void {
    this.folder.retire((league) => this.turns.isTaken(league));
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
      folder.forget();
      this.forget();
      // What another replica folded in the last moment went with the old collection.
      await finish(this.folder);
    };
    await this.open(name);
    return {
      folder,
      discard: async () => {
        folder.forget();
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

  private rowsAtOnce(league: string, keys: readonly string[]): Row[] | undefined {
    return this.isBehind(league) ? undefined : this.folder.rowsAtOnce(league, keys);
  }

  private async rowsOf(league: string, keys: readonly string[]): Promise<Row[]> {
    for (;;) {
      await this.reach(league, 0);
      const rows = this.isBehind(league) ? undefined : await this.folder.rows(league, keys);
      if (rows) return rows;
    }
  }

  private isBehind(league: string): boolean {
    return this.folder.reached(league) < (this.asked.get(league) ?? 0);
  }

  private async saveSlices(league: string): Promise<void> {
    const unsaved = (): number => this.folder.foldOf(league)?.unsaved.size ?? 0;
    for (let left = unsaved(); Math.min(left, unsaved()) > SLICE_ROWS; left -= SLICE_ROWS) {
      await this.inTurn(league, () => this.folder.save(league, SLICE_ROWS));
      await pause(BETWEEN_SLICES_MS);
    }
  }

  private save(league: string): Promise<void> {
    return this.inTurn(league, async () => {
      do {
        await this.folder.foldTo(league, this.asked.get(league) ?? 0);
        await this.folder.save(league);
      } while (this.isBehind(league));
      if (!this.folder.needsSaving(league)) this.unsaved.delete(league);
    });
  }

  private async inTurn(league: string, job: () => Promise<void>): Promise<void> {
    while (this.swapping) await this.swapping;
    await this.turns.run(league, job);
  }

  private async search(league: string, query: Query): Promise<Doc[]> {
    if (this.folder.foldOf(league)?.unsaved.size || this.isBehind(league)) await this.save(league);
    const scope = this.projection.indexes?.length ? { league } : rowsOf(league);
    return (await this.rows({ ...scope, ...underValue(query.where) }, query)).map((row) => row.value);
  }

  private rows(filter: object, query: Query = {}): Promise<Required<Row<Doc>>[]> {
    const model = (this.model ??= modelOf(this.connection, this.name));
    const options = { sort: underValue(query.sort), limit: query.limit };
    return acrossSwaps(() =>
      model.find({ ...filter, value: { $exists: true } }, null, options).lean<Required<Row<Doc>>[]>(),
    );
  }

  private collection(name: string): mongo.Collection<Row> {
    return this.connection.getClient().db(this.connection.name).collection(name, DERIVED);
  }

  private folderInto(name: string, build?: string): Folder {
    const rows = new Rows(this.collection(name), this.source.beforeSaving?.bind(this.source));
    return new Folder(this.projection, rows, this.source.feed, this.codec, build);
  }
}
