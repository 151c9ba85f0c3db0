import { Unavailable } from '../errors';
import type { Codec } from '../log/codec';
import type { Entry, Feed } from '../log/feed';
import { Census } from '../support/census';
import { Fold, type Changes } from './fold';
import { eventsIn, type Change, type Projection } from './projection';
import type { Row, Rows } from './rows';

const LONGEST_UNSAVED_RUN = 200;
const MOST_UNSAVED_ROWS = 500;
/** A rebuild has no readers waiting for its saves, and a row that it holds on to is written only once. */
const MOST_UNSAVED_REBUILT_ROWS = 2_500;
const RENEW_MS = 400;
const QUIET_MS = 10 * 60_000;
const ROW_OVERHEAD = 300;
const WEIGH_ONE_IN = 8;

/**
 * Folds a feed in memory, and saves many commits' changes in one write. What a crash loses is folded again.
 * Callers of `foldTo`, `foldAtOnce` and `save` take turns for each league, but `foldAtOnce` need not wait for a save.
 */
export class Folder {
  /** Rises whenever a document may have changed, in any league. */
  revision = 0;

  /** A league stays here, with no fold, once its fold has been dropped. */
  private readonly folds = new Map<string, Fold | undefined>();
  /** The latest entry that anything read from the collection has reflected, in each league. */
  private readonly horizons = new Map<string, number>();
  /** Folds that were read again on trust, and so are likely to be read once more. */
  private readonly busy = new Set<Fold>();
  private usualSize = 0;
  private weighed = 0;

  constructor(
    private readonly projection: Projection,
    private readonly store: Rows,
    private readonly feed: Feed,
    private readonly codec: Codec,
    /** Given when it folds for a rebuild. */
    private readonly build?: string,
  ) {}

  foldOf(league: string): Fold | undefined {
    return this.folds.get(league);
  }

  reached(league: string): number {
    return this.folds.get(league)?.reached ?? 0;
  }

  /** No document that it has given reflects a later entry than this. */
  horizon(league: string): number {
    return Math.max(this.reached(league), this.horizons.get(league) ?? 0);
  }

  /** Whether a save is worth a write. A short run of entries that changed nothing is cheaper to fold again. */
  needsSaving(league: string): boolean {
    const fold = this.folds.get(league);
    return fold !== undefined && (fold.unsaved.size > 0 || fold.reached - fold.saved >= LONGEST_UNSAVED_RUN);
  }

  forget(): void {
    for (const fold of this.folds.values()) if (fold) this.drop(fold);
  }

  retire(isInUse: (league: string) => boolean): void {
    for (const fold of this.folds.values()) {
      if (fold?.unsaved.size === 0 && Date.now() - fold.checkedAt > QUIET_MS && !isInUse(fold.league)) this.drop(fold);
    }
  }

  async foldTo(league: string, target: number): Promise<void> {
    while (this.reached(league) < target) {
      const fold = this.folds.get(league);
      if (!fold) await this.begin(league);
      else await this.foldPage(fold, await this.feed.read(league, fold.reached, target));
    }
  }

  /** Folds a page that has been read already, unless the league's fold does not stand just before it. */
  async take(league: string, page: readonly Entry[]): Promise<void> {
    if (!this.folds.get(league)) await this.begin(league);
    const fold = this.folds.get(league);
    if (fold && fold.reached + 1 === page[0]?.sequence) await this.foldPage(fold, page);
  }

  /** The same, if that takes no query and no save. False if it did nothing. */
  foldAtOnce(league: string, page: readonly Entry[]): boolean {
    const fold = this.folds.get(league);
    if (!fold || fold.reached + 1 !== page[0]?.sequence) return false;
    const changes = this.changesIn(page);
    if (changes.size > 0) {
      const before = Array.from(changes.keys(), (key) => fold.row(key));
      if (before.includes(undefined) || fold.unsaved.size + changes.size >= MOST_UNSAVED_ROWS) return false;
      this.apply(fold, changes, before as Row[]);
    }
    fold.reached += page.length;
    return true;
  }

  /**
   * If another replica wrote first, the league's fold is dropped, and `foldTo` begins again from what that one saved.
   * The checkpoint stays where it is if `most` leaves some rows out.
   */
  async save(league: string, most: number = Infinity): Promise<void> {
    const fold = this.folds.get(league);
    if (!fold || !this.needsSaving(league)) return;
    const rows = new Map([...fold.unsaved].slice(0, most));
    const sequence = rows.size < fold.unsaved.size ? fold.saved : fold.reached;
    let isStored = false;
    fold.saving = true;
    try {
      const row = { _id: league, sequence, build: fold.build };
      isStored = await this.store.store([...rows.values()], { row, stored: fold.saved });
    } finally {
      fold.saving = false;
      if (!isStored) this.drop(fold);
    }
    if (!isStored) return;
    for (const [key, { row, stored }] of rows) {
      const latest = fold.unsaved.get(key)?.row ?? row;
      fold.census.add(key);
      if (latest !== row) {
        fold.unsaved.set(key, { row: latest, stored: row.sequence });
      } else {
        fold.unsaved.delete(key);
        this.remember(fold, key, row, stored === 0);
      }
    }
    fold.saved = sequence;
    fold.checkedAt = Date.now();
  }

  /** The rows as folded, in the order asked, if that takes no query. */
  rowsAtOnce(league: string, keys: readonly string[]): Row[] | undefined {
    const fold = this.folds.get(league);
    const rows = fold?.isTrusted ? keys.map((key) => fold.row(key)) : undefined;
    if (!fold || !rows || rows.includes(undefined)) return undefined;
    this.busy.add(fold);
    return rows as Row[];
  }

  /** The rows as folded, in the order asked. Undefined if the league's fold had to be dropped. */
  async rows(league: string, keys: readonly string[]): Promise<Row[] | undefined> {
    const fold = this.folds.get(league);
    if (!fold) return (await this.load(league, keys)).rows;
    // The other busy leagues' checkpoints go in the same query, before each would need one of its own.
    const due = [...this.busy].filter((other) => other !== fold && Date.now() - other.checkedAt > RENEW_MS);
    this.busy.clear();
    for (const other of due) this.rowsIn(other, []).catch(() => undefined);
    return this.rowsIn(fold, keys);
  }

  private async rowsIn(fold: Fold, keys: readonly string[]): Promise<Row[] | undefined> {
    const known = keys.map((key) => fold.row(key));
    const missing = keys.filter((_, index) => !known[index]);
    const { saved, saving } = fold;
    const { checkpoint, rows } = await this.load(fold.league, missing);
    // While this replica saves, the checkpoint may be on either side, and a row that was read may be old already.
    if (!saving && !fold.saving && fold.saved === saved) {
      if (checkpoint.sequence !== saved || (checkpoint.build ?? this.build) !== fold.build) {
        this.drop(fold);
        return undefined;
      }
      fold.checkedAt = Date.now();
      rows.forEach((row, index) => this.remember(fold, missing[index] as string, row, row.sequence === 0));
      if (rows.some(({ sequence }) => sequence === 0)) fold.census.missed();
    }
    let next = 0;
    return known.map((row) => row ?? (rows[next++] as Row));
  }

  private async load(league: string, keys: readonly string[]): ReturnType<Rows['load']> {
    const loaded = await this.store.load(league, keys);
    const horizon = loaded.rows.reduce((latest, { sequence }) => Math.max(latest, sequence), this.horizon(league));
    this.horizons.set(league, horizon);
    return loaded;
  }

  /** A rebuild's collection, or a league that has only just begun here, is taken to be empty. A save finds out if not. */
  private async begin(league: string): Promise<void> {
    const isNew = !this.folds.has(league) && (this.build !== undefined || this.feed.fresh(league, 0, 1).length > 0);
    const { checkpoint, isEmpty } = isNew ? { checkpoint: undefined, isEmpty: true } : await this.store.survey(league);
    const build = checkpoint?.build ?? this.build;
    const census = new Census(() => this.store.keys(league, build), isEmpty);
    this.folds.set(league, new Fold(league, checkpoint?.sequence ?? 0, build, census));
    this.revision++;
  }

  private async foldPage(fold: Fold, page: readonly Entry[]): Promise<void> {
    if (page.length === 0) throw new Unavailable(`${this.projection.name} cannot read entry ${fold.reached + 1} yet.`);
    const changes = this.changesIn(page);
    const keys = [...changes.keys()];
    const known = keys.map((key) => fold.row(key));
    const before = known.includes(undefined) ? await this.rowsIn(fold, keys) : (known as Row[]);
    if (!before || this.folds.get(fold.league) !== fold) return;
    if (changes.size > 0) this.apply(fold, changes, before);
    fold.reached += page.length;
    if (fold.unsaved.size >= (this.build ? MOST_UNSAVED_REBUILT_ROWS : MOST_UNSAVED_ROWS)) await this.save(fold.league);
  }

  private apply(fold: Fold, changes: Changes, before: readonly Row[]): void {
    fold.apply(changes, before, this.build);
    this.revision++;
  }

  private changesIn(page: readonly Entry[]): Changes {
    const changes = new Map<string, { change: Change<unknown>; sequence: number }[]>();
    for (const entry of page) {
      for (const event of eventsIn(entry, this.codec)) {
        for (const change of this.projection.project(event)) {
          const earlier = changes.get(change.key);
          if (earlier) earlier.push({ change, sequence: entry.sequence });
          else changes.set(change.key, [{ change, sequence: entry.sequence }]);
        }
      }
    }
    return changes;
  }

  /** Weighing a row costs as much as storing it, so most are taken to be as large as the heavier of those before. */
  private remember(fold: Fold, key: string, row: Row, isNew: boolean): void {
    if (this.folds.get(fold.league) !== fold) return;
    const exists = row.value !== undefined;
    if (exists && this.weighed++ % WEIGH_ONE_IN === 0)
      this.usualSize = Math.max(JSON.stringify(row.value).length, Math.ceil(this.usualSize / 2));
    fold.remember(key, row, (exists ? this.usualSize : 0) + ROW_OVERHEAD, isNew);
  }

  private drop(fold: Fold): void {
    fold.release();
    this.busy.delete(fold);
    if (this.folds.get(fold.league) !== fold) return;
    this.horizons.set(fold.league, this.horizon(fold.league));
    this.folds.set(fold.league, undefined);
  }
}
