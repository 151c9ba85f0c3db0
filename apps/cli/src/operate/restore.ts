import { DURABLE, leaguesIn, Restoration, type CommitBody, type Store } from '@warledger/ledger';
import { mongo } from 'mongoose';
import { accountsIn } from '../../../gateway/src/accounts/accounts';
import { Tally } from './backup';
import { readBackup, type Part } from './backup-file';
import type { CheckedBackup } from './check-backup';
import { HOST, withDatabases, type Databases, type Watch, type Whereabouts } from './databases';

const BATCH_BYTES = 4 * 1024 * 1024;

/** Inserts documents as they were, a batch at a time. */
class Documents {
  private batch: { collection: mongo.Collection; documents: mongo.Document[]; bytes: number } | undefined;

  async add(store: Store, name: string, bson: Uint8Array): Promise<void> {
    const namespace = `${store.database.databaseName}.${name}`;
    if (this.batch && (this.batch.collection.namespace !== namespace || this.batch.bytes > BATCH_BYTES))
      await this.flush();
    this.batch ??= { collection: store.database.collection(name, DURABLE), documents: [], bytes: 0 };
    this.batch.documents.push(mongo.BSON.deserialize(bson, { promoteValues: false }));
    this.batch.bytes += bson.length;
  }

  async flush(): Promise<void> {
    await this.batch?.collection.insertMany(this.batch.documents);
    this.batch = undefined;
  }
}

/** Puts a backup into an empty host. Its services may be running: they ignore each league until all is written. */
class HostRestore {
  private readonly documents = new Documents();
  private current: { league: string; restoration: Restoration } | undefined;

  constructor(
    private readonly databases: Databases,
    private readonly backup: CheckedBackup,
    private readonly watch: Watch,
  ) {}

  async run(): Promise<void> {
    const { holds } = this.databases.chronicle;
    const { sha256, leagues } = this.backup;
    const earlier = await holds.on(HOST);
    if (earlier?.complete && earlier.attempt !== sha256) {
      throw new Error('Nothing was restored: the restore of another backup is unfinished. Run that one again.');
    }
    if (!earlier?.complete) {
      await this.mustBeEmpty(earlier !== undefined);
      await holds.set(HOST, sha256, false);
      await this.write();
      await holds.set(HOST, sha256, true);
    }
    for (const [index, league] of leagues.entries()) {
      this.watch.progress?.(`Building the views of league ${index + 1} of ${leagues.length}`);
      await this.restorationOf(league).release();
    }
    await holds.release(HOST);
  }

  /** What a restore that was killed left behind does not count. */
  private async mustBeEmpty(wasKilled: boolean): Promise<void> {
    const { stores, gateway } = this.databases;
    const hasAccounts = !wasKilled && (await accountsIn(gateway.database).findOne()) !== null;
    if (!hasAccounts && (await leaguesIn(stores)).length === 0) return;
    throw new Error(
      'Nothing was restored: this host has accounts or leagues already. ' +
        'Restore into a new --data folder, or under a new WARLEDGER_DATABASE_PREFIX.',
    );
  }

  private async write(): Promise<void> {
    const { file, sha256 } = this.backup;
    const tally = new Tally();
    try {
      await this.clear();
      const again = await readBackup(file, (part) => {
        this.watch.signal?.throwIfAborted();
        tally.add(part);
        this.watch.progress?.(`Restoring: ${tally.toString()}`);
        return this.take(part);
      });
      if (again !== sha256) throw new Error(`${file} has changed.`);
      await this.current?.restoration.complete();
      await this.documents.flush();
    } catch (error) {
      // If this fails too, the next restore clears up.
      await this.clear()
        .then(() => this.databases.chronicle.holds.release(HOST))
        .catch(() => undefined);
      throw error;
    }
  }

  private async take(part: Part): Promise<void> {
    if (part.kind === 'document') await this.documents.add(this.store(part.service), part.collection, part.bson);
    if (part.kind !== 'commit') return;
    if (this.current?.league !== part.league) {
      await this.current?.restoration.complete();
      this.current = { league: part.league, restoration: this.restorationOf(part.league) };
      await this.current.restoration.begin();
    }
    await this.current.restoration.add(JSON.parse(part.body) as CommitBody, part);
  }

  /** Collections are emptied, never dropped: a running service relies on their unique indexes. */
  private async clear(): Promise<void> {
    const { stores } = this.databases;
    const held = new Set((await Promise.all(stores.map(({ holds }) => holds.leagues()))).flat());
    for (const league of held) if (league !== HOST) await this.restorationOf(league).erase();
    for (const store of stores) {
      for (const name of await store.primaryCollections()) await store.database.collection(name, DURABLE).deleteMany();
    }
  }

  private restorationOf(league: string): Restoration {
    const targets = this.databases.stores.map(({ target }) => target);
    return new Restoration(league, targets, this.databases.chronicle.name);
  }

  private store(service: string): Store {
    return this.databases.stores.find(({ name }) => name === service) as Store;
  }
}

/** Writes it all or nothing. After a crash, running it again starts afresh or finishes. */
export function restore(host: Whereabouts, backup: CheckedBackup, watch: Watch = {}): Promise<void> {
  return withDatabases(host, (databases) => new HostRestore(databases, backup, watch).run(), true);
}
