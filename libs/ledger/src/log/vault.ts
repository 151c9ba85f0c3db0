import { randomBytes } from 'node:crypto';
import { mongo } from 'mongoose';
import { Batches } from '../support/batches';
import { DUPLICATE_KEY, DURABLE, isDuplicate } from '../support/mongo';
import { sha256 } from './commit';

/** Text kept beside the log. A commit carries only its digest, so it can be hidden, erased or kept secret. */
export interface Deposit {
  /** SHA-256 of the salt followed by the text. */
  readonly digest: string;
  readonly salt: string;
  /** What it is, such as `statement` or `dice-seed`. Exports choose by kind. */
  readonly kind: string;
  readonly text: string;
}

const SALT_BYTES = 32;
const SALTS_AT_ONCE = 128;
let salts = Buffer.alloc(0);

/** A call for randomness costs far more than the bytes do. */
function newSalt(): string {
  if (salts.length === 0) salts = randomBytes(SALT_BYTES * SALTS_AT_ONCE);
  const salt = salts.toString('hex', 0, SALT_BYTES);
  salts = salts.subarray(SALT_BYTES);
  return salt;
}

/** Salts a text. Pass the result in a command's `deposits`, and it is stored just before the commit. */
export function deposit(kind: string, text: string): Deposit {
  const salt = newSalt();
  return { digest: sha256(salt + text), salt, kind, text };
}

const BATCH_BYTES = 1024 * 1024;

type Stored = Deposit & { readonly league: string };

/** Primary data: backed up, never rebuilt. */
export class Vault {
  private readonly collection: mongo.Collection<Stored>;
  private readonly batches = new Batches<Stored>(
    (deposits) => this.store(deposits),
    ({ text }) => text.length,
    BATCH_BYTES,
  );

  constructor(database: mongo.Db) {
    this.collection = database.collection('vault', DURABLE);
  }

  async open(): Promise<void> {
    await this.collection.createIndexes([{ key: { league: 1, digest: 1 }, unique: true }]);
  }

  async keep(league: string, deposits: readonly Deposit[]): Promise<void> {
    if (deposits.length > 0)
      await this.batches.add(deposits.map(({ digest, salt, kind, text }) => ({ league, digest, salt, kind, text })));
  }

  async get(league: string, digest: string): Promise<Deposit | undefined> {
    return (await this.getMany(league, [digest])).get(digest);
  }

  async getMany(league: string, digests: readonly string[]): Promise<Map<string, Deposit>> {
    if (digests.length === 0) return new Map();
    const found = await this.find({ league, digest: { $in: digests } }).toArray();
    return new Map(found.map((item) => [item.digest, item]));
  }

  all(league: string): AsyncIterable<Deposit> {
    return this.find({ league });
  }

  async erase(league: string, digests: readonly string[]): Promise<void> {
    await this.collection.deleteMany({ league, digest: { $in: digests } });
  }

  /** A command that is decided again brings its deposits again. */
  private async store(deposits: readonly Stored[]): Promise<void> {
    await this.collection
      .insertMany(deposits, { ordered: false, forceServerObjectId: true })
      .catch((error: unknown) => {
        const refusals = error instanceof mongo.MongoBulkWriteError ? error.result.getWriteErrors() : [];
        if (!isDuplicate(error) || refusals.some(({ code }) => code !== DUPLICATE_KEY)) throw error;
      });
  }

  private find(filter: mongo.Filter<Stored>): mongo.FindCursor<Deposit> {
    return this.collection.find<Deposit>(filter, { projection: { _id: 0, league: 0 } });
  }
}
