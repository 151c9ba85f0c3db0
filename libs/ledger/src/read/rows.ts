import { LRUCache } from 'lru-cache';
import { mongo } from 'mongoose';
import { Batches } from '../support/batches';
import { isDuplicate, isSwapped } from '../support/mongo';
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

/** Rows as they are stored. Each names the fold that read it, and is of no use to another. */
export type RowCache = LRUCache<string, { readonly fold: object; readonly row: Row }>;

interface Save {
  readonly writes: readonly mongo.AnyBulkWriteOperation<Row>[];
  isStored: boolean;
}

const BATCH_ROWS = 1_000;
const CACHE_BYTES = 2 * 1024 * 1024;
const ROW_OVERHEAD = 200;

export function newRowCache(): RowCache {
  return new LRUCache({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ row }) => JSON.stringify(row).length + ROW_OVERHEAD,
  });
}

export function collectionOf({ name, version }: Projection): string {
  return `${name}.v${version}`;
}

export function rowId(league: string, key: string): string {
  return `${league}/${key}`;
}

/** One projection's collection. Each write is conditional on what was read, so replicas can share the work. */
export class Rows {
  private readonly saves = new Batches<Save>(
    (saves) => this.write(saves),
    ({ writes }) => writes.length,
    BATCH_ROWS,
  );

  constructor(private readonly collection: mongo.Collection<Row>) {}

  /** One query for the checkpoint and the rows, so that they come from the same side of a swap. */
  async load(league: string, ids: readonly string[]): Promise<{ checkpoint: Row; rows: Row[] }> {
    try {
      const found = await this.collection
        .find({ _id: { $in: [league, ...ids] } }, { batchSize: ids.length + 2 })
        .toArray();
      const byId = new Map<string, Row>(found.map((row) => [row._id, row]));
      return {
        checkpoint: byId.get(league) ?? { _id: league, sequence: 0 },
        rows: ids.map((_id) => byId.get(_id) ?? { _id, sequence: 0 }),
      };
    } catch (error) {
      if (isSwapped(error)) return this.load(league, ids);
      throw error;
    }
  }

  /** Those of the leagues' checkpoints that exist. */
  checkpoints(leagues: readonly string[]): Promise<Row[]> {
    return this.collection.find({ _id: { $in: [...leagues] } }, { batchSize: leagues.length + 1 }).toArray();
  }

  /** False when the collection is not where this replica thought: another wrote, or a rebuild swapped it. */
  async store(unsaved: readonly Unsaved[], checkpoint: Unsaved): Promise<boolean> {
    const save = { writes: [...unsaved, checkpoint].map((each) => replacing(each, checkpoint)), isStored: false };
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
    const allMatched = result.matchedCount + result.upsertedCount === stoppedAt;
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
