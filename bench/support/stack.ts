import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startChild, startKafka, type Child } from '@warledger/local-stack';
import type { Connection } from 'mongoose';

/** What every measure stands on. */
export interface Bench {
  readonly dataDir: string;
  readonly mongoUri: string;
  readonly connection: Connection;
  readonly rounds: number;
  readonly seconds: number;
  /** Of the usual league. The large one has ten times as many. */
  readonly players: number;
  readonly report: (message: string) => void;
}

export interface Listening extends Child {
  readonly origin: string;
  readonly dir: string;
}

const CLI = join(__dirname, '../../apps/cli/src/main.js');

/** Starts a Node program that prints its address. */
export async function startListening(
  { dataDir }: Bench,
  name: string,
  args: (dir: string) => string[],
  env: NodeJS.ProcessEnv = {},
): Promise<Listening> {
  const dir = join(dataDir, 'hosts', name);
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  const logFile = join(dir, 'output.log');
  const child = await startChild({ command: process.execPath, args: args(dir), env, logFile });
  while (child.isRunning()) {
    await pause(100);
    const origin = /listening on (http:\S+)\n/.exec(readFileSync(logFile, 'utf8'))?.[1];
    if (origin) return { ...child, origin, dir };
  }
  throw new Error(`${name} stopped:\n${readFileSync(logFile, 'utf8')}`);
}

/** Runs `warledger serve`, as a host would, for as long as it is used. */
export async function withHost<T>(
  bench: Bench,
  { prefix, kafka }: { prefix: string; kafka?: string },
  use: (host: Listening) => Promise<T>,
): Promise<T> {
  const args = (dir: string): string[] => [CLI, 'serve', '--port', '0', '--data', dir, ...(kafka ? ['--kafka'] : [])];
  const env = { MONGODB_URI: bench.mongoUri, WARLEDGER_DATABASE_PREFIX: prefix, KAFKA_BROKERS: kafka };
  const host = await startListening(bench, prefix, args, env);
  try {
    return await use(host);
  } finally {
    await host.stop();
  }
}

/** Runs an empty Kafka for as long as it is used. */
export async function withBroker<T>(bench: Bench, use: (brokers: readonly string[]) => Promise<T>): Promise<T> {
  const dataDir = join(bench.dataDir, 'broker');
  rmSync(dataDir, { recursive: true, force: true });
  const kafka = await startKafka({ dataDir, onProgress: bench.report });
  try {
    return await use(kafka.brokers);
  } finally {
    await kafka.stop();
  }
}

export async function dropDatabases({ connection }: Bench, prefix: string): Promise<void> {
  for (const { name } of (await connection.listDatabases()).databases) {
    if (name.startsWith(`${prefix}-`)) await connection.getClient().db(name).dropDatabase();
  }
}

/** A prefix for databases that are dropped afterwards. */
export async function withScratch<T>(bench: Bench, use: (prefix: string) => Promise<T>): Promise<T> {
  const prefix = `scratch${randomUUID().slice(0, 8)}`;
  try {
    return await use(prefix);
  } finally {
    await dropDatabases(bench, prefix);
  }
}

/** What a process says of itself in `/metrics`. */
export async function usageOf(origin: string): Promise<{ megabytes: number; cpuSeconds: number }> {
  const text = await (await fetch(`${origin}/metrics`)).text();
  const metric = (name: string): number => Number(new RegExp(`^${name} (\\S+)$`, 'm').exec(text)?.[1]);
  return {
    megabytes: Math.round(metric('process_resident_memory_bytes') / 1e6),
    cpuSeconds: metric('process_cpu_seconds_total'),
  };
}

/** The resident memory of each service that a host runs over Kafka. */
export function megabytesOfServices({ dir }: Listening): Record<string, number> {
  const services = join(dir, 'services');
  const resident = (name: string): number => {
    const pid = readFileSync(join(services, name, 'pid'), 'utf8').trim();
    return Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', pid], { encoding: 'utf8' })) * 1024) / 1e6);
  };
  return Object.fromEntries(readdirSync(services).map((name) => [name, resident(name)]));
}
