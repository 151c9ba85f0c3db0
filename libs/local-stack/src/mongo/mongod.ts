import { mkdirSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { mongo } from 'mongoose';
import { isListening, LOOPBACK } from '../processes/ports';
import { type Server, startServer } from '../processes/server';

export const REPLICA_SET = 'warledger';

/** MongoDB would take half of the machine, which it shares here. */
const CACHE_GB = Math.min(2, Math.max(0.5, Math.floor(totalmem() / 2 ** 30 / 8)));
const OPLOG_MB = 512;
const NOT_YET_INITIALISED = 94;

export interface Mongod {
  readonly program: string;
  readonly dir: string;
  readonly port: number;
  readonly testCommands?: boolean;
  /** Outside its replica set, for maintenance. */
  readonly standalone?: boolean;
}

export interface Hello {
  readonly isWritablePrimary?: boolean;
  readonly secondary?: boolean;
}

export const hostOf = (port: number): string => `${LOOPBACK}:${port}`;
export const directUri = (port: number): string => `mongodb://${hostOf(port)}/?directConnection=true`;
export const replicaSetUri = (ports: readonly number[]): string =>
  `mongodb://${ports.map(hostOf).join(',')}/?replicaSet=${REPLICA_SET}`;
export const dbPathOf = (dir: string): string => join(dir, 'db');

/** Resolves once it listens. */
export async function startMongod({ program, dir, port, testCommands, standalone }: Mongod): Promise<Server> {
  mkdirSync(dbPathOf(dir), { recursive: true, mode: 0o700 });
  const args = [
    ...['--dbpath', dbPathOf(dir), '--bind_ip', LOOPBACK, '--port', String(port), '--quiet'],
    ...['--wiredTigerCacheSizeGB', String(CACHE_GB)],
    ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
    // By default it spends 15 s letting clients move to other members.
    ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
    ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
    ...(standalone ? [] : ['--replSet', REPLICA_SET, '--oplogSize', String(OPLOG_MB)]),
    ...(testCommands ? ['--setParameter', 'enableTestCommands=1'] : []),
  ];
  const server = await startServer('MongoDB', dir, { command: program, args });
  await server.until(() => isListening(port));
  return server;
}

export async function connectedTo<T>(port: number, use: (client: mongo.MongoClient) => Promise<T>): Promise<T> {
  const client = new mongo.MongoClient(directUri(port), { serverSelectionTimeoutMS: 2000 });
  try {
    return await use(await client.connect());
  } finally {
    await client.close();
  }
}

export function hello(port: number): Promise<Hello> {
  return connectedTo(port, (client) => client.db('admin').command({ hello: 1 }));
}

/** Forms the replica set, unless its first member already belongs to one. */
export async function initiate(first: Server, ports: readonly [number, ...number[]], settings = {}): Promise<void> {
  const members = ports.map((port, _id) => ({ _id, host: hostOf(port) }));
  await first.until(() =>
    connectedTo(ports[0], async (client) => {
      const admin = client.db('admin');
      try {
        await admin.command({ replSetGetConfig: 1 });
      } catch (error) {
        if ((error as mongo.MongoServerError).code !== NOT_YET_INITIALISED) throw error;
        await admin.command({ replSetInitiate: { _id: REPLICA_SET, members, settings } });
      }
      return true;
    }),
  );
}
