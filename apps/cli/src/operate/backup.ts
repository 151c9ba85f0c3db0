import { existsSync } from 'node:fs';
import { orderOfRecord, type Store } from '@warledger/ledger';
import type { mongo } from 'mongoose';
import { BACKUP_FORMAT, BACKUP_VERSION, writeBackup, type Part } from './backup-file';
import { HOST, withDatabases, type Databases, type Watch, type Whereabouts } from './databases';
import { counted } from './wording';

export interface Contents {
  /** The moment that the backup holds. */
  at: string;
  leagues: number;
  commits: number;
  /** Of the data kept outside the logs. */
  documents: number;
}

const VAULT = 'vault';

async function* documentsOf(store: Store, collection: string, reading?: mongo.FindOptions): AsyncGenerator<Part> {
  for await (const bson of store.database.collection(collection).find<Buffer>({}, { ...reading, raw: true })) {
    yield { kind: 'document', service: store.name, collection, bson };
  }
}

/**
 * What changes in place is read from one snapshot, with where each log ends in it, so that no cursor or read mark is
 * ahead of the history. MongoDB keeps a snapshot for five minutes, so the bulk, which only grows, is read after it.
 */
async function* partsOf({ client, stores, chronicle }: Databases, at: string): AsyncGenerator<Part> {
  yield { kind: 'header', format: BACKUP_FORMAT, version: BACKUP_VERSION, at };
  const logs = stores.filter(({ name }) => chronicle.sources.includes(name));
  const ends = new Map<Store, Map<string, number>>();
  const held = new Set<string>();
  const session = client.startSession({ snapshot: true });
  const snapshot = { session, readConcern: 'snapshot' } as const;
  try {
    ends.set(chronicle, await chronicle.ends('inbox', snapshot));
    for (const store of logs) ends.set(store, await store.ends('log', snapshot));
    for (const store of stores) {
      for (const league of await store.holds.leagues(snapshot)) held.add(league);
      for (const name of await store.primaryCollections())
        if (name !== VAULT) yield* documentsOf(store, name, snapshot);
    }
  } finally {
    await session.endSession();
  }

  for (const league of new Set([...ends.values()].flatMap((each) => [...each.keys()]))) {
    if (held.has(league)) continue;
    const upToEnd = (store: Store): { store: Store; end: number } => ({
      store,
      end: ends.get(store)?.get(league) ?? 0,
    });
    for await (const commit of orderOfRecord(league, upToEnd(chronicle), logs.map(upToEnd))) {
      yield { kind: 'commit', league, ...commit };
    }
  }
  for (const store of stores) yield* documentsOf(store, VAULT);
}

/** Counts a backup's parts as they pass. */
export class Tally {
  readonly contents: Contents = { at: '', leagues: 0, commits: 0, documents: 0 };
  readonly leagues = new Set<string>();

  add(part: Part): void {
    if (part.kind === 'header') this.contents.at = part.at;
    if (part.kind === 'document') this.contents.documents++;
    if (part.kind !== 'commit') return;
    this.contents.commits++;
    this.contents.leagues = this.leagues.add(part.league).size;
  }

  toString(): string {
    return `commits ${this.contents.commits}, documents ${this.contents.documents}`;
  }
}

/** Holds every command that was acknowledged before it began. The host may be running. */
export function backup(host: Whereabouts, file: string, { progress, signal }: Watch = {}): Promise<Contents> {
  if (existsSync(file)) return Promise.reject(new Error(`${file} exists already. Choose another name.`));
  return withDatabases(host, async (databases) => {
    if (await databases.chronicle.holds.on(HOST)) throw new Error('This host is half restored. Finish that first.');
    const tally = new Tally();
    async function* watched(): AsyncGenerator<Part> {
      for await (const part of partsOf(databases, new Date().toISOString())) {
        signal?.throwIfAborted();
        tally.add(part);
        progress?.(`Backing up: ${tally.toString()}`);
        yield part;
      }
    }
    await writeBackup(file, watched());
    return tally.contents;
  });
}

export function contentsText({ at, leagues, commits, documents }: Contents): string {
  return `${counted(leagues, 'league')}, ${counted(commits, 'commit')} and ${counted(documents, 'other document')}, as of ${at}`;
}
