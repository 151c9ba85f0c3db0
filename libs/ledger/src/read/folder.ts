import type { Codec } from '../log/codec';
import type { Feed } from '../log/feed';
import { eventsIn, type Change, type Projection } from './projection';
import { rowId, type Row, type RowCache, type Rows, type Unsaved } from './rows';

/** One league's fold, from the checkpoint that this replica last read or wrote. */
interface Fold {
  saved: number;
  reached: number;
  readonly build: string | undefined;
  readonly unsaved: Map<string, Unsaved>;
  saving: boolean;
  /** When the stored checkpoint was last seen to be `saved`. */
  checkedAt: number;
  /** Replaced whenever a document changes. */
  stamp: object;
}

const LONGEST_UNSAVED_RUN = 200;
const MOST_UNSAVED_ROWS = 500;
/** Another replica may be the one that folds a league, and it tells nobody. */
const TRUST_MS = 1_000;
const RENEW_MS = 400;

/**
 * Folds a feed in memory, and saves many commits' changes in one write. What a crash loses is folded again.
 * Callers of `foldTo` and `save` take turns for each league.
 */
export class Folder {
  private readonly folds = new Map<string, Fold>();
  /** Leagues that were read again on trust, and so are likely to be read once more. */
  private readonly busy = new Set<string>();

  constructor(
    private readonly projection: Projection,
    private readonly store: Rows,
    private readonly cache: RowCache,
    private readonly feed: Feed,
    private readonly codec: Codec,
    /** Given when it folds for a rebuild. */
    private readonly build?: string,
  ) {}

  reached(league: string): number {
    return this.folds.get(league)?.reached ?? 0;
  }

  hasUnsavedRows(league: string): boolean {
    return (this.folds.get(league)?.unsaved.size ?? 0) > 0;
  }

  /** Whether a save is worth a write. A short run of entries that changed nothing is cheaper to fold again. */
  needsSaving(league: string): boolean {
    const fold = this.folds.get(league);
    return fold !== undefined && (fold.unsaved.size > 0 || fold.reached - fold.saved >= LONGEST_UNSAVED_RUN);
  }

  /** The same object for as long as no document of the league has changed. Undefined if that is not known. */
  stamp(league: string): object | undefined {
    const fold = this.folds.get(league);
    return fold && isTrusted(fold) ? fold.stamp : undefined;
  }

  forget(): void {
    this.folds.clear();
  }

  async foldTo(league: string, target: number): Promise<void> {
    while (this.reached(league) < target) {
      const fold = this.folds.get(league);
      await (fold ? this.foldPage(league, fold, target) : this.begin(league));
    }
  }

  /** If another replica wrote first, the league's fold is dropped, and `foldTo` begins again from what that one saved. */
  async save(league: string): Promise<void> {
    const fold = this.folds.get(league);
    if (!fold || !this.needsSaving(league)) return;
    const unsaved = [...fold.unsaved.values()];
    let isStored = false;
    fold.saving = true;
    try {
      const row = { _id: league, sequence: fold.reached, build: fold.build };
      isStored = await this.store.store(unsaved, { row, stored: fold.saved });
    } finally {
      fold.saving = false;
      if (!isStored) this.drop(league, fold);
    }
    if (!isStored) return;
    for (const { row } of unsaved) this.cache.set(this.keyOf(row._id), { fold, row });
    fold.unsaved.clear();
    fold.saved = fold.reached;
    fold.checkedAt = Date.now();
  }

  /** Checks the busy leagues' checkpoints in one query, before each would have to ask for its own. */
  async renewTrust(): Promise<void> {
    const now = Date.now();
    const due = [...this.busy].flatMap((league) => {
      const fold = this.folds.get(league);
      return fold && now - fold.checkedAt > RENEW_MS ? [{ league, fold, saved: fold.saved }] : [];
    });
    this.busy.clear();
    if (due.length < 2) return;
    const stored = new Map(
      (await this.store.checkpoints(due.map(({ league }) => league))).map((row) => [row._id, row]),
    );
    for (const { league, fold, saved } of due) {
      const { sequence = 0, build = this.build } = stored.get(league) ?? {};
      if (sequence === saved && build === fold.build) fold.checkedAt = Math.max(fold.checkedAt, now);
    }
  }

  /** The rows as folded, in the order asked. Undefined if the league's fold had to be dropped. */
  async rows(league: string, ids: readonly string[]): Promise<Row[] | undefined> {
    const fold = this.folds.get(league);
    if (!fold) return (await this.store.load(league, ids)).rows;

    const known = ids.map((id) => this.known(fold, id));
    const missing = ids.filter((_, index) => !known[index]);
    if (missing.length === 0 && isTrusted(fold)) {
      this.busy.add(league);
      return known as Row[];
    }

    const { saved, saving } = fold;
    const { checkpoint, rows } = await this.store.load(league, missing);
    // While this replica saves, the checkpoint may be on either side, and a row that was read may be old already.
    if (!saving && !fold.saving && fold.saved === saved) {
      if (checkpoint.sequence !== saved || (checkpoint.build ?? this.build) !== fold.build) {
        this.drop(league, fold);
        return undefined;
      }
      fold.checkedAt = Date.now();
      for (const row of rows) this.cache.set(this.keyOf(row._id), { fold, row });
    }
    let next = 0;
    return known.map((row) => row ?? (rows[next++] as Row));
  }

  private async begin(league: string): Promise<void> {
    const { sequence: saved, build = this.build } = (await this.store.load(league, [])).checkpoint;
    this.folds.set(league, {
      saved,
      reached: saved,
      build,
      unsaved: new Map(),
      saving: false,
      checkedAt: Date.now(),
      stamp: {},
    });
  }

  private async foldPage(league: string, fold: Fold, target: number): Promise<void> {
    const page = await this.feed.read(league, fold.reached, target);
    if (page.length === 0) throw new Error(`${this.projection.name} cannot read entry ${fold.reached + 1} yet`);
    const changes = new Map<string, { change: Change<unknown>; sequence: number }[]>();
    for (const entry of page) {
      for (const event of eventsIn(entry, this.codec)) {
        for (const change of this.projection.project(event)) {
          const id = rowId(league, change.key);
          const earlier = changes.get(id) ?? [];
          earlier.push({ change, sequence: entry.sequence });
          changes.set(id, earlier);
        }
      }
    }

    const before = changes.size > 0 ? await this.rows(league, [...changes.keys()]) : [];
    if (!before || this.folds.get(league) !== fold) return;
    // Worked out in full first, so that a fold that throws leaves no part of the page behind.
    const after = before.flatMap(({ _id, sequence: was, value, build = this.build }): Unsaved[] => {
      const news = changes.get(_id)?.filter(({ sequence }) => sequence > was) ?? [];
      const sequence = news.at(-1)?.sequence;
      if (sequence === undefined) return [];
      const row = { _id, league, sequence, build, value: news.reduce((doc, { change }) => change.apply(doc), value) };
      return [{ row, stored: fold.unsaved.get(_id)?.stored ?? was }];
    });
    for (const each of after) fold.unsaved.set(each.row._id, each);
    if (changes.size > 0) fold.stamp = {};
    fold.reached += page.length;
    if (fold.unsaved.size >= MOST_UNSAVED_ROWS) await this.save(league);
  }

  private known(fold: Fold, id: string): Row | undefined {
    const unsaved = fold.unsaved.get(id);
    if (unsaved) return unsaved.row;
    const cached = this.cache.get(this.keyOf(id));
    return cached?.fold === fold ? cached.row : undefined;
  }

  private drop(league: string, fold: Fold): void {
    if (this.folds.get(league) === fold) this.folds.delete(league);
  }

  private keyOf(id: string): string {
    return `${this.projection.name}/${id}`;
  }
}

function isTrusted(fold: Fold): boolean {
  return Date.now() - fold.checkedAt < TRUST_MS;
}
