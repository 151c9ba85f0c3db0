import { mongo } from 'mongoose';
import { stringify } from 'safe-stable-stringify';
import { sha256 } from '../log/commit';
import type { Logged, Projection } from '../read/projection';
import { collectionOf, rowsOf, type Row } from '../read/rows';

interface Seen {
  readonly sequence: number;
  readonly digest: string;
}

const digestOf = (value: unknown): string => sha256(stringify(value) ?? '');
const NOTHING = digestOf(undefined);

function asStored(value: unknown): unknown {
  return mongo.BSON.deserialize(mongo.BSON.serialize({ value }, { ignoreUndefined: true })).value;
}

/**
 * Folds one league afresh and compares it with what a projection has stored. The service may be writing meanwhile, so
 * each document is folded as far as the checkpoint, or as far as its own row says that it has come.
 */
export class FreshFold {
  private readonly docs = new Map<string, unknown>();

  private constructor(
    readonly projection: Projection,
    private readonly checkpoint: number,
    private readonly rows: ReadonlyMap<string, Seen>,
  ) {}

  /** Before the feed is read, so that the feed has all that the rows reflect. */
  static async of(projection: Projection, database: mongo.Db, league: string): Promise<FreshFold> {
    const collection = database.collection<Row>(collectionOf(projection));
    const checkpoint = (await collection.findOne({ _id: league }))?.sequence ?? 0;
    const rows = new Map<string, Seen>();
    for await (const { _id, sequence, value } of collection.find(rowsOf(league))) {
      rows.set(_id.slice(league.length + 1), { sequence, digest: digestOf(value) });
    }
    return new FreshFold(projection, checkpoint, rows);
  }

  get documents(): number {
    return this.rows.size;
  }

  take(event: Logged): void {
    for (const change of this.projection.project(event)) {
      if (event.sequence > Math.max(this.checkpoint, this.rows.get(change.key)?.sequence ?? 0)) continue;
      this.docs.set(change.key, change.apply(this.docs.get(change.key)));
    }
  }

  /** Once the feed has been taken to its end. */
  *differences(end: number): Generator<string> {
    if (this.checkpoint > end) yield `it has folded ${this.checkpoint} commits of ${end}`;
    for (const key of new Set([...this.docs.keys(), ...this.rows.keys()])) {
      const { digest, sequence } = this.rows.get(key) ?? { digest: NOTHING, sequence: 0 };
      const doc = this.docs.get(key);
      if (sequence > end) yield `${key} reflects commit ${sequence} of ${end}`;
      else if (digest === digestOf(doc) || digest === digestOf(asStored(doc))) continue;
      else if (digest === NOTHING) yield `${key} is missing`;
      else yield doc === undefined ? `${key} should not be there` : `${key} differs from a fresh fold`;
    }
  }
}
