import { LRUCache } from 'lru-cache';
import type { mongo } from 'mongoose';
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

  /** False when the collection is not where this replica thought: another wrote, or a rebuild swapped it. */
  async store(unsaved: readonly Unsaved[], checkpoint: Unsaved): Promise<boolean> {
    const all = [...unsaved, checkpoint];
    try {
      // A row that has moved on fails its filter, and the upsert then stops the batch before the checkpoint.
      const { matchedCount, upsertedCount } = await this.collection.bulkWrite(
        all.map(({ row: { _id, ...replacement }, stored }) => ({
          replaceOne: {
            filter: { _id, sequence: stored, build: replacement.build ?? { $exists: false } },
            replacement,
            // A checkpoint that vanished in a swap must not come back without the documents that it stood for.
            upsert: _id !== checkpoint.row._id || stored === 0,
          },
        })),
      );
      return matchedCount + upsertedCount === all.length;
    } catch (error) {
      if (isDuplicate(error)) return false;
      throw error;
    }
  }
}
