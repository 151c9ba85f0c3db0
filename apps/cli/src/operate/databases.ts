import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { SERVICES } from '@warledger/contracts';
import { Store, type RestoreTarget } from '@warledger/ledger';
import { runningMongo, startMongo } from '@warledger/local-stack';
import { connectToMongo, databaseName, eventVocabulary, Hosting, readSettings } from '@warledger/platform';
import type { Connection, mongo } from 'mongoose';
import { gatewayBlueprint } from '../../../gateway/src/gateway.module';
import { services } from '../host/services';

/** Where a host keeps its data. */
export interface Whereabouts {
  readonly mongoUri: string;
  readonly databasePrefix?: string;
}

export interface Watch {
  readonly progress?: (message: string) => void;
  /** Ends the work early, leaving nothing half done. */
  readonly signal?: AbortSignal;
}

export interface Databases {
  readonly client: mongo.MongoClient;
  readonly stores: readonly Store[];
  readonly chronicle: Store;
  readonly gateway: Store;
}

/** The hold under which a whole host is restored. Its `attempt` is the backup's digest. */
export const HOST = 'host';

/** The gateway comes last, because its lookups are what make a league visible. */
export function targetsOn(server: Connection, prefix: string): RestoreTarget[] {
  return [...SERVICES.map((name) => services[name].blueprint), gatewayBlueprint].map((blueprint) => ({
    blueprint: { ...blueprint, vocabulary: { ...eventVocabulary, ...blueprint.vocabulary } },
    connection: server.useDb(databaseName(prefix, blueprint.name)),
  }));
}

/** Opens every service's database. Unless `mayBeNew`, a mistyped prefix is an error, not a host with nothing wrong. */
export async function withDatabases<T>(
  { mongoUri, databasePrefix = 'warledger' }: Whereabouts,
  use: (databases: Databases) => Promise<T>,
  mayBeNew: boolean = false,
): Promise<T> {
  const server = await connectToMongo(mongoUri);
  try {
    const stores = targetsOn(server, databasePrefix).map((target) => new Store(target));
    const storeOf = (service: string): Store => stores.find(({ name }) => name === service) as Store;
    const [chronicle, gateway] = [storeOf('chronicle'), storeOf('gateway')];
    if (!mayBeNew && (await chronicle.database.listCollections().toArray()).length === 0) {
      const name = chronicle.database.databaseName;
      throw new Error(`MongoDB has no database ${name}. Check MONGODB_URI and WARLEDGER_DATABASE_PREFIX.`);
    }
    return await use({ client: server.getClient(), stores, chronicle, gateway });
  } finally {
    await server.close();
  }
}

/** The deployment that MONGODB_URI names, or else the data folder's host. A stopped one's MongoDB runs meanwhile. */
export async function atHost<T>(
  dataDir: string,
  use: (host: Whereabouts) => Promise<T>,
  mayBeNew: boolean = false,
): Promise<T> {
  const { WARLEDGER_DATABASE_PREFIX: databasePrefix, MONGODB_URI } = readSettings(Hosting, process.env);
  const running = MONGODB_URI ?? runningMongo(dataDir);
  if (running !== undefined) return use({ mongoUri: running, databasePrefix });
  if (!mayBeNew && !existsSync(resolve(dataDir, 'mongodb'))) {
    throw new Error(
      `No Warledger keeps its data in ${resolve(dataDir)}. Name its folder with --data, or set MONGODB_URI.`,
    );
  }
  const mongo = await startMongo({ dataDir });
  return use({ mongoUri: mongo.uri, databasePrefix }).finally(() => mongo.stop());
}
