import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from '../processes/ports';
import type { Server } from '../processes/server';
import { findMongod } from './find-mongod';
import { directUri, hello, hostOf, initiate, type Mongod, replicaSetUri, startMongod } from './mongod';
import type { MongoOptions } from './start-mongo';

export interface ReplicaSetOptions extends MongoOptions {
  readonly members: number;
}

export interface Member {
  readonly host: string;
  /** A direct connection to this member alone. */
  readonly uri: string;
  isRunning(): boolean;
  /** SIGKILL. */
  kill(): Promise<void>;
  /** Kills it if it runs, starts it on the same port and files, and resolves once it has rejoined. */
  restart(): Promise<void>;
  /** SIGSTOP. */
  pause(): void;
  /** SIGCONT. */
  resume(): void;
}

export interface ReplicaSet {
  readonly uri: string;
  readonly members: readonly Member[];
  /** The member that takes writes, waiting for an election if need be. */
  primary(): Promise<Member>;
  stop(): Promise<void>;
}

const QUICK_ELECTIONS = { electionTimeoutMillis: 2000, heartbeatIntervalMillis: 250, catchUpTimeoutMillis: 2000 };
const ELECTION_WAIT_MS = 60_000;

/** A replica set for fault tests, in an empty folder. Unlike `startMongo`'s, it cannot be reopened after `stop`. */
export async function startReplicaSet(options: ReplicaSetOptions): Promise<ReplicaSet> {
  const program = await findMongod(options.onProgress);
  options.onProgress?.(`Starting a replica set of ${options.members}`);
  const members: LocalMember[] = [];
  for (let index = 0; index < options.members; index++) {
    const dir = resolve(options.dataDir, `mongodb-${index}`);
    members.push(new LocalMember({ program, dir, port: await freePort(), testCommands: options.testCommands }));
  }
  const [first, ...others] = members;
  if (first === undefined) throw new Error('A replica set needs at least one member.');
  const ports = [first.port, ...others.map(({ port }) => port)] as const;

  // Nothing here is kept, and a clean shutdown would wait for members that are already gone.
  async function stop(): Promise<void> {
    await Promise.all(members.map((member) => member.kill()));
  }

  try {
    const starts = [first.start(), ...others.map((member) => member.start())] as const;
    await Promise.allSettled(starts);
    const [server] = await Promise.all(starts);
    await initiate(server, ports, QUICK_ELECTIONS);
    await Promise.all(members.map((member) => member.joined()));
    await primaryOf(members);
  } catch (error) {
    await stop();
    throw error;
  }
  return { uri: replicaSetUri(ports), members, primary: () => primaryOf(members), stop };
}

async function primaryOf(members: readonly LocalMember[]): Promise<Member> {
  const deadline = Date.now() + ELECTION_WAIT_MS;
  while (Date.now() < deadline) {
    for (const member of members) if (await member.isPrimary()) return member;
    await pause(100);
  }
  throw new Error(`The replica set elected no primary in ${ELECTION_WAIT_MS / 1000} s.`);
}

class LocalMember implements Member {
  readonly port: number;
  readonly host: string;
  readonly uri: string;
  private server?: Server;

  constructor(private readonly mongod: Mongod) {
    this.port = mongod.port;
    this.host = hostOf(mongod.port);
    this.uri = directUri(mongod.port);
  }

  async start(): Promise<Server> {
    this.server = await startMongod(this.mongod);
    return this.server;
  }

  async joined(): Promise<void> {
    await this.server?.until(async () => {
      const { isWritablePrimary, secondary } = await hello(this.port);
      return isWritablePrimary === true || secondary === true;
    });
  }

  isRunning(): boolean {
    return this.server?.isRunning() ?? false;
  }

  async isPrimary(): Promise<boolean> {
    if (!this.isRunning()) return false;
    const answer = await hello(this.port).catch(() => undefined);
    return answer?.isWritablePrimary === true;
  }

  async kill(): Promise<void> {
    await this.server?.kill();
  }

  pause(): void {
    this.server?.pause();
  }

  resume(): void {
    this.server?.resume();
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
    await this.joined();
  }
}
