import { setImmediate as nextTurn } from 'node:timers/promises';
import type { mongo } from 'mongoose';
import { Subject } from 'rxjs';
import { Unavailable } from '../errors';
import { Holds } from '../restore/holds';
import { DURABLE } from '../support/mongo';
import type { SealedCommit } from '../transport/transport';
import { Tail } from './tail';

export interface Entry extends SealedCommit {
  readonly league: string;
  /** 1, 2, 3, ... within the league, with no gaps. In a service's own log it is the commit's position. */
  readonly sequence: number;
}

export const PAGE_ENTRIES = 500;
const PAGE_BYTES = 4 * 1024 * 1024;

/** An append-only, gap-free sequence of commits for each league. */
export class Feed<Stored extends Entry = Entry> {
  /** Names a league each time that this replica learns of new entries in it. */
  readonly grown = new Subject<string>();

  protected readonly collection: mongo.Collection;
  private readonly holds: Holds;
  private readonly ends = new Map<string, number>();
  // Followers run just behind the writer, so most of their reads need not reach MongoDB.
  private readonly tail = new Tail<Stored>();
  /** Followers that are equally far behind share a query. */
  private readonly reading = new Map<string, Promise<Stored[]>>();

  constructor(
    database: mongo.Db,
    name: string,
    private readonly indexes: readonly mongo.IndexDescription[],
  ) {
    this.collection = database.collection(name, DURABLE);
    this.holds = new Holds(database);
  }

  /** The unique indexes settle every race, so nothing may be appended before they exist. */
  async open(): Promise<void> {
    await this.collection.createIndexes([{ key: { league: 1, sequence: 1 }, unique: true }, ...this.indexes]);
  }

  /** Ordered, so that a failure leaves a prefix and never a gap. Resolves only on a clean reply from a majority. */
  async append(entries: readonly Stored[]): Promise<void> {
    if (entries.length === 0) return;
    await this.collection.insertMany(entries, { ordered: true, forceServerObjectId: true });
    for (const entry of entries) this.tail.add(entry);
    for (const [league, end] of new Map(entries.map((entry) => [entry.league, entry.sequence]))) this.saw(league, end);
  }

  /** The next entries after a sequence number, as far as this replica has lately appended them itself. */
  fresh(league: string, after: number, upTo: number): readonly Stored[] {
    return this.tail.read(league, after, upTo);
  }

  /** The next page after a sequence number. */
  async read(league: string, after: number, upTo: number = Number.MAX_SAFE_INTEGER): Promise<readonly Stored[]> {
    const last = Math.min(upTo, after + PAGE_ENTRIES);
    const page = this.fresh(league, after, last);
    if (page.length > 0) return page;
    // A query that began before the entries were known to be there may miss some.
    if (last > (this.ends.get(league) ?? 0)) return this.readPage(league, after, last);

    const key = `${league}/${after}/${last}`;
    const reading = this.reading.get(key) ?? this.readPage(league, after, last).finally(() => this.reading.delete(key));
    this.reading.set(key, reading);
    return reading;
  }

  /** A range, a page at a time. MongoDB gets the next page ready while the caller works on this one. */
  async *pages(league: string, after: number, upTo: number): AsyncGenerator<readonly Stored[]> {
    const from = (reached: number): Promise<readonly Stored[]> =>
      reached < upTo ? this.read(league, reached, upTo) : Promise.resolve([]);
    for (let page = await from(after); page.length > 0;) {
      const next = from(page.at(-1)?.sequence ?? upTo);
      next.catch(() => undefined);
      // The query is sent only once the driver has had a turn.
      await nextTurn();
      yield page;
      page = await next;
    }
  }

  /** Every entry in a range. */
  async *scan(league: string, after: number, upTo: number): AsyncGenerator<Stored> {
    for await (const page of this.pages(league, after, upTo)) yield* page;
  }

  /** The latest entry that a majority holds, whichever replica wrote it. */
  async last(league: string): Promise<Stored | undefined> {
    const entry = await this.findOne({ league }, { sequence: -1 });
    if (entry) await this.found(league, entry.sequence);
    return entry;
  }

  /** How far this replica knows the league to go. Another replica may have written more. */
  async end(league: string): Promise<number> {
    return this.ends.get(league) ?? (await this.last(league))?.sequence ?? 0;
  }

  /** The same, if that takes no query. */
  knownEnd(league: string): number | undefined {
    return this.ends.get(league);
  }

  /** Finds what other replicas have appended to these leagues. False if they have appended nothing. */
  async lookForMore(leagues: readonly string[]): Promise<boolean> {
    const $or = leagues.map((league) => ({ league, sequence: (this.ends.get(league) ?? 0) + 1 }));
    const next = await this.collection
      .find<Entry>({ $or }, { projection: { _id: 0, league: 1, sequence: 1 } })
      .toArray();
    const grown = next.filter(({ league, sequence }) => sequence > (this.ends.get(league) ?? 0));
    await Promise.all(grown.map(({ league }) => this.last(league)));
    return grown.length > 0;
  }

  /** Finds what other replicas, or this one before a crash, have appended. Returns where each league ends. */
  async sweep(): Promise<ReadonlyMap<string, number>> {
    const ends = this.collection.aggregate<{ _id: string; end: number }>([
      { $sort: { league: -1, sequence: -1 } },
      { $group: { _id: '$league', end: { $first: '$sequence' } } },
    ]);
    const found = await ends.toArray();
    const held = found.some(({ _id }) => !this.ends.has(_id)) ? await this.holds.leagues() : [];
    for (const { _id, end } of found) if (!held.includes(_id)) this.saw(_id, end);
    return this.ends;
  }

  /**
   * A new primary's majority view lags for a moment, and would leave out commits that were acknowledged. Those that a
   * majority is already known to hold can never be rolled back, so they are read as the primary has them.
   */
  protected range(league: string, after: number, upTo: number, filter?: mongo.Document): mongo.FindCursor<Stored> {
    const entries = this.find({ league, ...filter, sequence: { $gt: after, $lte: upTo } });
    return upTo <= (this.ends.get(league) ?? 0) ? entries.withReadConcern('local') : entries;
  }

  protected find(filter: mongo.Document, sort: mongo.Sort = { sequence: 1 }): mongo.FindCursor<Stored> {
    return this.collection.find<Stored>(filter, { sort, projection: { _id: 0 } });
  }

  protected async findOne(filter: mongo.Document, sort?: mongo.Sort): Promise<Stored | undefined> {
    return (await this.collection.findOne<Stored>(filter, { sort, projection: { _id: 0 } })) ?? undefined;
  }

  private async readPage(league: string, after: number, last: number): Promise<Stored[]> {
    const page: Stored[] = [];
    let bytes = 0;
    for await (const entry of this.range(league, after, last).batchSize(PAGE_ENTRIES + 1)) {
      page.push(entry);
      if ((bytes += entry.body.length) > PAGE_BYTES) break;
    }
    this.saw(league, page.at(-1)?.sequence ?? 0);
    return page;
  }

  /** A league that is half restored must stay unknown, or its relays, reactions and timers would start. */
  private async found(league: string, end: number): Promise<void> {
    if (!this.ends.has(league) && (await this.holds.on(league))) throw new Unavailable('The league is being restored.');
    this.saw(league, end);
  }

  protected saw(league: string, end: number): void {
    if (end <= (this.ends.get(league) ?? 0)) return;
    this.ends.set(league, end);
    this.grown.next(league);
  }
}
