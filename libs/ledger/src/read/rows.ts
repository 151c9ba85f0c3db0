import { mongo, Schema, type Connection, type Model } from 'mongoose';
import { Batches } from '../support/batches';
import { Gathered } from '../support/gathered';
import { acrossSwaps, isDuplicate } from '../support/mongo';
import type { Projection } from './projection';

/** A folded document, or a league's checkpoint. They share a collection, so that one rename swaps both. */
export interface Row<Doc = unknown> {
  readonly _id: string;
  readonly league?: string;
  readonly sequence: number;
  readonly value?: Doc;
  /** The rebuild that made it. What a replica remembers from before a rebuild then fails to overwrite it. */
  readonly build?: string;
}

/** A row as folded, with the sequence that the stored one has. */
export interface Unsaved {
  readonly row: Row;
  readonly stored: number;
}

interface Save {
  readonly writes: readonly mongo.AnyBulkWriteOperation<Row>[];
  isStored: boolean;
}

const BATCH_ROWS = 1_000;
/** An insert costs MongoDB half of an upsert, but a batch that mixes the two is sent in parts. */
const WORTH_INSERTING = 10;

export function collectionOf({ name, version }: Projection): string {
  return `${name}.v${version}`;
}

export function modelOf(connection: Connection, collection: string): Model<Row> {
  const schema = new Schema<Row>(
    { _id: String, league: String, sequence: Number, value: Schema.Types.Mixed },
    { collection, versionKey: false, autoIndex: false, autoCreate: false },
  );
  return connection.model<Row>(collection, schema, collection, { overwriteModels: true });
}

export function rowId(league: string, key: string): string {
  return `${league}/${key}`;
}

/** A league's documents, by the index that every collection has. */
export function rowsOf(league: string): { _id: { $gte: string; $lt: string } } {
  return { _id: { $gte: `${league}/`, $lt: `${league}0` } };
}

/** One projection's collection. Each write is conditional on what was read, so replicas can share the work. */
export class Rows {
  private readonly saves = new Batches<Save>(
    (saves) => this.write(saves),
    ({ writes }) => writes.length,
    BATCH_ROWS,
  );

  private readonly loads = new Gathered<Row>(async ($in) => {
    const options = { batchSize: $in.length + 1 };
    const rows = await acrossSwaps(() => this.collection.find({ _id: { $in } }, options).toArray());
    return new Map(rows.map((row) => [row._id, row]));
  });

  constructor(
    private readonly collection: mongo.Collection<Row>,
    private readonly beforeSaving?: () => Promise<void>,
  ) {}

  /** One query for the checkpoint and the rows, so that they come from the same side of a swap. */
  async load(league: string, keys: readonly string[]): Promise<{ checkpoint: Row; rows: Row[] }> {
    const ids = [league, ...keys.map((key) => rowId(league, key))];
    const found = await this.loads.get(ids);
    const [checkpoint, ...rows] = ids.map((_id, index) => found[index] ?? { _id, sequence: 0 });
    return { checkpoint: checkpoint as Row, rows };
  }

  /** A league's checkpoint, and whether it has no documents. */
  async survey(league: string): Promise<{ checkpoint: Row; isEmpty: boolean }> {
    const range = { _id: { $gte: league, $lt: rowsOf(league)._id.$lt } };
    const found = await acrossSwaps(() =>
      this.collection.find(range, { sort: { _id: 1 }, limit: 2, projection: { sequence: 1, build: 1 } }).toArray(),
    );
    const checkpoint = found.find(({ _id }) => _id === league) ?? { _id: league, sequence: 0 };
    return { checkpoint, isEmpty: found.every(({ _id }) => _id === league) };
  }

  /** The key of every row that a league has. It throws unless they are all from the build that is named. */
  async *keys(league: string, build: string | undefined): AsyncGenerator<string> {
    for await (const { _id } of this.collection.find(rowsOf(league), { projection: { _id: 1 } })) {
      yield _id.slice(league.length + 1);
    }
    if ((await this.load(league, [])).checkpoint.build !== build) throw new Error('The collection was swapped');
  }

  /** False when the collection is not where this replica thought: another wrote, or a rebuild swapped it. */
  async store(unsaved: readonly Unsaved[], checkpoint: Unsaved): Promise<boolean> {
    const added = unsaved.filter(({ stored }) => stored === 0);
    const [inserted, replaced] =
      added.length < WORTH_INSERTING ? [[], unsaved] : [added, unsaved.filter(({ stored }) => stored > 0)];
    const writes = [
      ...inserted.map(({ row }) => ({ insertOne: { document: row } })),
      ...[...replaced, checkpoint].map((each) => replacing(each, checkpoint)),
    ];
    const save = { writes, isStored: false };
    await this.beforeSaving?.();
    await this.saves.add([save]);
    return save.isStored;
  }

  /** Leagues that save together share a write. One that conflicts stops it, and those behind go again. */
  private async write(saves: readonly Save[]): Promise<void> {
    const writes = saves.flatMap((save) => save.writes);
    const result = await this.collection.bulkWrite(writes).catch((error: unknown) => {
      if (error instanceof mongo.MongoBulkWriteError && isDuplicate(error)) return error.result;
      throw error;
    });
    const stoppedAt = result.getWriteErrorAt(0)?.index ?? writes.length;
    // A checkpoint that did not match raises no error, and nothing says whose it was.
    const allMatched = result.insertedCount + result.matchedCount + result.upsertedCount === stoppedAt;
    const untried: Save[] = [];
    let from = 0;
    for (const save of saves) {
      if (from > stoppedAt) untried.push(save);
      from += save.writes.length;
      save.isStored = allMatched && from <= stoppedAt;
    }
    if (untried.length > 0) await this.write(untried);
  }
}

/** A row that has moved on fails its filter, and the upsert then stops the batch before the checkpoint. */
function replacing({ row: { _id, ...replacement }, stored }: Unsaved, checkpoint: Unsaved): Save['writes'][number] {
  const filter = { _id, sequence: stored, build: replacement.build ?? { $exists: false } };
  // A checkpoint that vanished in a swap must not come back without the documents that it stood for.
  return { replaceOne: { filter, replacement, upsert: _id !== checkpoint.row._id || stored === 0 } };
}
