import { LRUCache } from 'lru-cache';
import type { Census } from '../support/census';
import type { Change } from './projection';
import { rowId, type Row, type Unsaved } from './rows';

/** What a page of a feed does to each document, in order. */
export type Changes = ReadonlyMap<string, readonly { readonly change: Change<unknown>; readonly sequence: number }[]>;

interface Cached {
  readonly row: Row;
  readonly key: string;
  readonly among: Map<string, Cached>;
  readonly shelf: LRUCache<Cached, true>;
}

/** Another replica may be the one that folds a league, and it tells nobody. */
const TRUST_MS = 1_000;

function shelfOf(maxSize: number): LRUCache<Cached, true> {
  return new LRUCache({ maxSize, dispose: (_kept, { among, key }) => among.delete(key) });
}

// For the whole process, in bytes of JSON. Most rows are written once, and must not push out those that are used again.
const [newRows, usedRows] = [shelfOf(2 * 1024 * 1024), shelfOf(16 * 1024 * 1024)];

/** One league's documents in memory, folded on from the checkpoint that this replica last read or wrote. */
export class Fold {
  reached: number;
  readonly unsaved = new Map<string, Unsaved>();
  saving = false;
  /** When the stored checkpoint was last seen to be `saved`. */
  checkedAt = Date.now();
  /** Replaced whenever a document changes. */
  stamp: object = {};

  private readonly stored = new Map<string, Cached>();

  constructor(
    readonly league: string,
    public saved: number,
    readonly build: string | undefined,
    readonly census: Census,
  ) {
    this.reached = saved;
  }

  get isTrusted(): boolean {
    return Date.now() - this.checkedAt < TRUST_MS;
  }

  get isEmpty(): boolean {
    return this.unsaved.size === 0 && this.census.isEmpty;
  }

  /** The row as folded, if that is known without a query. */
  row(key: string): Row | undefined {
    const unsaved = this.unsaved.get(key);
    if (unsaved) return unsaved.row;
    const cached = this.stored.get(key);
    if (cached?.shelf.get(cached)) return cached.row;
    return this.census.lacks(key) ? { _id: rowId(this.league, key), sequence: 0 } : undefined;
  }

  /** Keeps a row as it is stored, for as long as there is room. */
  remember(key: string, row: Row, size: number, isNew: boolean): void {
    const [earlier, shelf] = [this.stored.get(key), isNew ? newRows : usedRows];
    earlier?.shelf.delete(earlier);
    if (size > shelf.maxSize) return;
    const cached = { row, key, among: this.stored, shelf };
    this.stored.set(key, cached);
    shelf.set(cached, true, { size });
  }

  /** Gives its share of the cache back. */
  release(): void {
    for (const cached of this.stored.values()) cached.shelf.delete(cached);
    this.census.release();
  }

  /** `before` has a row for each key that changes, in the same order. A change that throws leaves nothing behind. */
  apply(changes: Changes, before: readonly Row[], build: string | undefined): void {
    const after: [string, Unsaved][] = [];
    let next = 0;
    for (const [key, steps] of changes) {
      const was = before[next++] as Row;
      let { sequence, value } = was;
      for (const step of steps) {
        const changed = step.sequence > was.sequence ? step.change.apply(value) : value;
        // A step that changes nothing is harmless to take again, so it is not worth a write.
        if (changed !== value) [sequence, value] = [step.sequence, changed];
      }
      if (sequence === was.sequence) continue;
      const row = { _id: was._id, league: this.league, sequence, build: was.build ?? build, value };
      after.push([key, { row, stored: this.unsaved.get(key)?.stored ?? was.sequence }]);
    }
    for (const [key, each] of after) this.unsaved.set(key, each);
    if (after.length > 0) this.stamp = {};
  }
}
