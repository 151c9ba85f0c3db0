import type { mongo } from 'mongoose';
import { DERIVED, DURABLE } from '../support/mongo';

interface Checkpoint {
  readonly _id: string;
  readonly sequence: number;
}

/**
 * How far a relay has come in each league. Checkpoints only rise, so a rewind begins a new round with checkpoints of
 * its own, and what a running relay still saves for the old round does no harm.
 */
export class RelayCheckpoints {
  private readonly collection: mongo.Collection<Checkpoint>;

  constructor(
    private readonly name: string,
    private readonly database: mongo.Db,
  ) {
    this.collection = database.collection('relays', DERIVED);
  }

  async round(): Promise<number> {
    return (await this.collection.findOne({ _id: this.name }))?.sequence ?? 0;
  }

  async of(round: number, league: string): Promise<number> {
    return (await this.collection.findOne({ _id: this.idOf(round, league) }))?.sequence ?? 0;
  }

  async raise(round: number, sent: Iterable<readonly [string, number]>): Promise<void> {
    const updates = Array.from(sent, ([league, sequence]) => ({
      updateOne: { filter: { _id: this.idOf(round, league) }, update: { $max: { sequence } }, upsert: true },
    }));
    if (updates.length > 0) await this.collection.bulkWrite(updates);
  }

  /** Running relays take it up at their next sweep. A league that is not named starts from its beginning. */
  async rewind(sent: ReadonlyMap<string, number>): Promise<void> {
    const round = (await this.round()) + 1;
    await this.drop(round);
    await this.raise(round, sent);
    const durable = this.database.collection<Checkpoint>('relays', DURABLE);
    await durable.updateOne({ _id: this.name }, { $max: { sequence: round } }, { upsert: true });
    await this.drop(round - 1);
  }

  private async drop(round: number): Promise<void> {
    await this.collection.deleteMany({ _id: { $gt: this.idOf(round, ''), $lt: this.idOf(round, '\uffff') } });
  }

  private idOf(round: number, league: string): string {
    return round === 0 ? `${this.name}/${league}` : `${this.name}#${round}/${league}`;
  }
}
