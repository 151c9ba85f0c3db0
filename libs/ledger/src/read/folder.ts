import type { mongo } from 'mongoose';
import type { Codec } from '../log/codec';
import type { Feed } from '../log/feed';
import { isDuplicate } from '../support/mongo';
import { eventsOf, type Projection } from './projection';

/** A folded document, or a league's checkpoint. They share a collection, so that one rename swaps both. */
export interface Row<Doc = unknown> {
  readonly _id: string;
  readonly league?: string;
  readonly sequence: number;
  readonly value?: Doc;
}

export function rowId(league: string, key: string): string {
  return `${league}/${key}`;
}

interface Mark {
  /** The checkpoint as it is stored. */
  readonly saved: number;
  /** Further on, past entries that changed nothing. */
  readonly reached: number;
}

const LONGEST_UNSAVED_RUN = 200;

/** Folds a feed into one collection. Each write is conditional on what was read, so replicas can share the work. */
export class Folder {
  private readonly marks = new Map<string, Mark>();

  constructor(
    private readonly projection: Projection,
    private readonly rows: mongo.Collection<Row>,
    private readonly feed: Feed,
    private readonly codec: Codec,
  ) {}

  reached(league: string): number {
    return this.marks.get(league)?.reached ?? 0;
  }

  forget(): void {
    this.marks.clear();
  }

  /** Callers take turns for each league. */
  async foldTo(league: string, target: number): Promise<void> {
    while (this.reached(league) < target) {
      const mark = this.marks.get(league);
      const next = mark ? await this.foldPage(league, mark, target) : await this.readMark(league);
      if (next) this.marks.set(league, next);
      else this.marks.delete(league);
    }
  }

  private async readMark(league: string): Promise<Mark> {
    const saved = (await this.rows.findOne({ _id: league }))?.sequence ?? 0;
    return { saved, reached: saved };
  }

  /** Undefined when the collection is not where this replica thought: another wrote, or a rebuild swapped it. */
  private async foldPage(league: string, { saved, reached }: Mark, target: number): Promise<Mark | undefined> {
    const page = await this.feed.read(league, reached, target);
    if (page.length === 0) throw new Error(`${this.projection.name} cannot read entry ${reached + 1} yet`);
    const end = reached + page.length;
    const changes = page.flatMap((entry) =>
      eventsOf(this.codec.read(entry), entry.sequence)
        .flatMap((event) => this.projection.project(event))
        .map((change) => ({ change, id: rowId(league, change.key), sequence: entry.sequence })),
    );
    if (changes.length === 0 && end - saved < LONGEST_UNSAVED_RUN) return { saved, reached: end };

    // One query for the checkpoint and the documents, so that they come from the same side of a swap.
    const found = await this.rows.find({ _id: { $in: [league, ...new Set(changes.map(({ id }) => id))] } }).toArray();
    const before = new Map(found.map((row) => [row._id, row]));
    if ((before.get(league)?.sequence ?? 0) !== saved) return undefined;

    const after = new Map<string, Omit<Row, '_id'>>();
    for (const { change, id, sequence } of changes) {
      if (sequence <= (before.get(id)?.sequence ?? 0)) continue;
      after.set(id, { league, sequence, value: change.apply((after.get(id) ?? before.get(id))?.value) });
    }
    after.set(league, { sequence: end });

    try {
      // A row that has moved on fails its filter, and the upsert then stops the batch before the checkpoint.
      const { matchedCount, upsertedCount } = await this.rows.bulkWrite(
        [...after].map(([_id, replacement]) => ({
          replaceOne: {
            filter: { _id, sequence: before.get(_id)?.sequence ?? 0 },
            replacement,
            // A checkpoint that vanished in a swap must not come back without the documents that it stood for.
            upsert: _id !== league || saved === 0,
          },
        })),
      );
      return matchedCount + upsertedCount < after.size ? undefined : { saved: end, reached: end };
    } catch (error) {
      if (isDuplicate(error)) return undefined;
      throw error;
    }
  }
}
