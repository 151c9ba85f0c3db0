import type { Connection } from 'mongoose';
import type { Codec } from '../log/codec';
import { PAGE_ENTRIES } from '../log/feed';
import type { Folder } from './folder';
import type { Projection } from './projection';
import { ReadModel, type Source } from './read-model';
import { newRowCache } from './rows';

/** Told, now and then, how many of a feed's entries a rebuild has folded. */
export type RebuildProgress = (done: number, total: number) => void;

/** The projections of one feed, which advance together. */
export class ReadModels {
  readonly all: ReadonlyMap<Projection, ReadModel<unknown>>;
  private readonly models: readonly ReadModel<unknown>[];

  constructor(
    projections: readonly Projection[],
    connection: Connection,
    private readonly source: Source,
    codec: Codec,
  ) {
    const cache = newRowCache();
    this.models = projections.map((each) => new ReadModel(each, connection, source, codec, cache));
    this.all = new Map(this.models.map((model) => [model.projection, model]));
  }

  async open(): Promise<void> {
    await Promise.all(this.models.map((model) => model.open()));
  }

  async reach(league: string, sequence: number): Promise<void> {
    const behind = this.models.filter((model) => model.reached(league) < sequence);
    if (behind.length > 0) await Promise.all(behind.map((model) => model.reach(league, sequence)));
  }

  async catchUp(league: string): Promise<void> {
    if (this.models.length > 0) await this.reach(league, await this.source.end(league));
  }

  async save(): Promise<void> {
    await Promise.all(this.models.filter((model) => model.hasUnsaved).map((model) => model.saveAll()));
  }

  async renewTrust(): Promise<void> {
    await Promise.all(this.models.map((model) => model.renewTrust()));
  }

  forget(): void {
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
      for (const aside of asides) await aside.swapIn((folder) => this.fold([folder]));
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
        // In step, so that they share the reading and the parsing of each page.
        for (let reached = least(league); reached < end; reached = least(league)) {
          await Promise.all(folders.map((folder) => folder.foldTo(league, Math.min(end, reached + PAGE_ENTRIES))));
          progress?.(Math.min(total, done + least(league)), total);
        }
        await Promise.all(folders.map((folder) => folder.save(league)));
      } while (least(league) < end);
      done += end;
    }
  }
}
