import type { Connection } from 'mongoose';
import type { Codec } from '../log/codec';
import { PAGE_ENTRIES } from '../log/feed';
import type { Folder } from './folder';
import type { Projection } from './projection';
import { ReadModel, type Source } from './read-model';
import type { Row } from './rows';
import type { Save } from './saves';

/** Told, now and then, how many of a feed's entries a rebuild has folded. */
export type RebuildProgress = (done: number, total: number) => void;

/** The projections of one feed, which advance together. */
export class ReadModels {
  readonly all: ReadonlyMap<Projection, ReadModel<unknown>>;
  private readonly models: readonly ReadModel<unknown>[];
  /** How far all of them have been brought. One that then drops its fold gets there again when it is next read. */
  private reached = new Map<string, number>();

  constructor(
    projections: readonly Projection[],
    connection: Connection,
    private readonly source: Source,
    codec: Codec,
  ) {
    this.models = projections.map((each) => new ReadModel(each, connection, source, codec));
    this.all = new Map(this.models.map((model) => [model.projection, model]));
  }

  async open(): Promise<void> {
    await Promise.all(this.models.map((model) => model.open()));
  }

  hasReached(league: string, sequence: number | undefined): boolean {
    return this.models.length === 0 || (sequence !== undefined && (this.reached.get(league) ?? 0) >= sequence);
  }

  async reach(league: string, sequence: number): Promise<void> {
    const { reached } = this;
    const from = reached.get(league) ?? 0;
    if (from >= sequence) return;
    const page = this.source.feed.fresh(league, from, Math.min(sequence, from + PAGE_ENTRIES));
    const isWhole = from + page.length === sequence;
    const behind = this.models.filter((model) => !(isWhole && model.foldAtOnce(league, page)));
    if (behind.length > 0) await Promise.all(behind.map((model) => model.reach(league, sequence)));
    reached.set(league, Math.max(sequence, reached.get(league) ?? 0));
  }

  async catchUp(league: string): Promise<void> {
    if (this.models.length > 0) await this.reach(league, await this.source.end(league));
  }

  /** Returns a check that all that has been read since this call stood exactly at that entry of the feed. */
  pin(league: string, sequence: number): () => boolean {
    const searches = (): number => this.models.reduce((sum, model) => sum + model.searches, 0);
    const before = searches();
    return () => searches() === before && this.models.every((model) => model.horizon(league) <= sequence);
  }

  /** A save for each one that has changed. */
  saves(): Save[] {
    return this.models.filter((model) => model.hasUnsaved).map((model) => (gently) => model.saveAll(gently));
  }

  /** A stream's state at some commit of its own, if one of the projections keeps that. */
  async snapshotOf(league: string, kind: string, id: string): Promise<Row | undefined> {
    return this.models.find(({ projection }) => projection.snapshotOf === kind)?.peek(league, id);
  }

  retire(): void {
    for (const model of this.models) model.retire();
  }

  forget(): void {
    this.reached = new Map();
    for (const model of this.models) model.forget();
  }

  /** Builds copies aside, from one reading of the feed, while reads and writes go on. Then it swaps each in. */
  async rebuild(progress?: RebuildProgress): Promise<void> {
    if (this.models.length === 0) return;
    const asides = await Promise.all(this.models.map((model) => model.setAside()));
    try {
      await this.fold(
        asides.map(({ folder }) => folder),
        progress,
      );
      const swaps = asides.map((aside) => aside.swapIn((folder) => this.fold([folder])));
      await Promise.allSettled(swaps);
      await Promise.all(swaps);
    } catch (error) {
      await Promise.allSettled(asides.map((aside) => aside.discard()));
      throw error;
    }
  }

  private async fold(folders: readonly Folder[], progress?: RebuildProgress): Promise<void> {
    const ends = await this.source.feed.sweep();
    const total = [...ends.values()].reduce((sum, end) => sum + end, 0);
    const least = (league: string): number => Math.min(...folders.map((folder) => folder.reached(league)));
    let done = 0;
    for (const league of [...ends.keys()]) {
      const end = Math.max(await this.source.latestEnd(league), ...this.models.map((model) => model.reached(league)));
      do {
        // Each goes to its own checkpoint first, so that no page is read that all of them have.
        await Promise.all(folders.map((folder) => folder.foldTo(league, Math.min(1, end))));
        // In step, so that they share the reading and the parsing of each page.
        for await (const page of this.source.feed.pages(league, least(league), end)) {
          await Promise.all(folders.map((folder) => folder.take(league, page)));
          progress?.(Math.min(total, done + least(league)), total);
        }
        await Promise.all(folders.map((folder) => folder.foldTo(league, end)));
        await Promise.all(folders.map((folder) => folder.save(league)));
      } while (least(league) < end);
      done += end;
    }
  }
}
