import type { Connection } from 'mongoose';
import type { Codec } from '../log/codec';
import type { Projection } from './projection';
import { ReadModel, type Source } from './read-model';

/** The projections of one feed, which advance together. */
export class ReadModels {
  readonly all: ReadonlyMap<Projection, ReadModel<unknown>>;

  constructor(
    projections: readonly Projection[],
    connection: Connection,
    private readonly source: Source,
    codec: Codec,
  ) {
    this.all = new Map(projections.map((each) => [each, new ReadModel(each, connection, source, codec)]));
  }

  async open(): Promise<void> {
    await Promise.all([...this.all.values()].map((model) => model.open()));
  }

  async reach(league: string, sequence: number): Promise<void> {
    await Promise.all([...this.all.values()].map((model) => model.reach(league, sequence)));
  }

  async catchUp(league: string): Promise<void> {
    if (this.all.size > 0) await this.reach(league, await this.source.end(league));
  }

  forget(): void {
    for (const model of this.all.values()) model.forget();
  }

  async rebuild(): Promise<void> {
    for (const model of this.all.values()) await model.rebuild();
  }
}
