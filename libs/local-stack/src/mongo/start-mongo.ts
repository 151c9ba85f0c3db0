import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readIfPresent } from '../files';
import { holdingFolder, isHeld } from '../folder-lock';
import type { Exit } from '../processes/child';
import { freePort, isPortFree } from '../processes/ports';
import { endOrphan } from '../processes/server';
import type { Progress } from '../programs';
import { findMongod } from './find-mongod';
import { connectedTo, dbPathOf, hello, hostOf, initiate, replicaSetUri, startMongod } from './mongod';

export interface MongoOptions {
  /** MongoDB keeps its files in a folder of its own inside this one. */
  readonly dataDir: string;
  /** Allows fail points. */
  readonly testCommands?: boolean;
  readonly onProgress?: Progress;
}

export interface LocalMongo {
  readonly uri: string;
  /** Resolves when mongod ends, whether or not it was asked to. */
  readonly exited: Promise<Exit>;
  stop(): Promise<void>;
}

/** Starts a one-member replica set on loopback, or reopens the one kept in the folder. Resolves once it takes writes. */
export function startMongo({ dataDir, testCommands, onProgress }: MongoOptions): Promise<LocalMongo> {
  const dir = resolve(dataDir, 'mongodb');
  return holdingFolder(dir, async (lock) => {
    const program = await findMongod(onProgress);
    onProgress?.('Starting MongoDB');
    await endOrphan(dir);
    const port = await settlePort(program, dir);
    const server = await startMongod({ program, dir, port, testCommands });
    await initiate(server, [port]);
    await server.until(async () => (await hello(port)).isWritablePrimary === true);
    return {
      uri: replicaSetUri([port]),
      exited: server.exited,
      async stop() {
        await server.stop();
        lock.release();
      },
    };
  });
}

/** The address of the MongoDB that a running process has started in the folder, if one has. */
export function runningMongo(dataDir: string): string | undefined {
  const dir = resolve(dataDir, 'mongodb');
  const port = Number(readIfPresent(join(dir, 'port')));
  return port > 0 && isHeld(dir) ? replicaSetUri([port]) : undefined;
}

/** The port file exists only while the replica set's configuration agrees with it. */
async function settlePort(program: string, dir: string): Promise<number> {
  const portFile = join(dir, 'port');
  const kept = Number(readIfPresent(portFile));
  if (kept > 0 && (await isPortFree(kept))) return kept;

  rmSync(portFile, { force: true });
  const port = await freePort();
  if (existsSync(dbPathOf(dir))) await moveMember(program, dir, port);
  writeFileSync(portFile, String(port));
  return port;
}

/**
 * A member finds itself in its configuration by address. That is edited offline, because a member started under the
 * old configuration would first call whatever now holds its old port, and wait for an answer.
 */
async function moveMember(program: string, dir: string, port: number): Promise<void> {
  const server = await startMongod({ program, dir, port, standalone: true });
  await server.until(() =>
    connectedTo(port, async (client) => {
      const configuration = client.db('local').collection('system.replset');
      await configuration.updateOne(
        {},
        { $set: { 'members.0.host': hostOf(port) } },
        { writeConcern: { journal: true } },
      );
      return true;
    }),
  );
  await server.stop();
}
