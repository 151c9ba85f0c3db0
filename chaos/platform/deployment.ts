import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@warledger/contracts';
import {
  freePort,
  Restartable,
  startKafkaCluster,
  startReplicaSet,
  startServer,
  type KafkaCluster,
  type Progress,
  type ReplicaSet,
  type Server,
} from '@warledger/local-stack';
import type { Lifetime } from '../../apps/cli/src/host/lifetime';
import { upstreamVariable } from '../../apps/gateway/src/gateway-settings';
import { LOOPBACK, startBalancer } from './balancer';
import { Failures } from './failures';

export interface Shape {
  readonly brokers: number;
  readonly members: number;
  readonly replicas: number;
}

export interface DeploymentOptions extends Shape {
  readonly dataDir: string;
  readonly breakDeduplication: boolean;
  readonly report: Progress;
}

/** Every process of a run. Faults reach them only through these handles, never by a name or a process id. */
export interface Deployment {
  readonly url: string;
  readonly mongo: ReplicaSet;
  readonly kafka: KafkaCluster;
  readonly replicas: ReadonlyMap<string, readonly Restartable[]>;
  readonly failures: Failures;
}

export const PROCESSES = ['gateway', ...SERVICES] as const;
export const TOPIC = 'warledger.commits';
export const DATABASE_PREFIX = 'warledger';

const APPS = join(__dirname, '../../apps');
const PROBE_MS = 2_000;

export async function deploy(lifetime: Lifetime, options: DeploymentOptions): Promise<Deployment> {
  const { dataDir, report: onProgress } = options;
  const mongo = await lifetime.start(() => startReplicaSet({ dataDir, members: options.members, onProgress }));
  const kafka = await lifetime.start(() => startKafkaCluster({ dataDir, nodes: options.brokers, onProgress }));

  const env: NodeJS.ProcessEnv = {
    MONGODB_URI: mongo.uri,
    KAFKA_BROKERS: kafka.brokers.join(','),
    WARLEDGER_SECRET: randomBytes(32).toString('hex'),
    WARLEDGER_HOST: LOOPBACK,
    WARLEDGER_TOPIC: TOPIC,
    WARLEDGER_DATABASE_PREFIX: DATABASE_PREFIX,
  };
  const replicas = new Map<string, Restartable[]>();
  const failures = new Failures();
  let url = '';
  for (const name of PROCESSES) {
    const ports = await Promise.all(Array.from({ length: options.replicas }, freePort));
    const balancer = await lifetime.start(() => startBalancer(ports));
    if (name === 'gateway') url = balancer.url;
    else env[upstreamVariable(name)] = balancer.url;
    replicas.set(
      name,
      ports.map((port) => new Restartable(() => startReplica(name, port, env, options, failures))),
    );
  }
  onProgress('Starting the services');
  await lifetime.start(async () => ({ stop: await Restartable.startAll([...replicas.values()].flat()) }));
  return { url, mongo, kafka, replicas, failures };
}

async function startReplica(
  name: string,
  port: number,
  env: NodeJS.ProcessEnv,
  { dataDir, breakDeduplication }: DeploymentOptions,
  failures: Failures,
): Promise<Server> {
  const dir = join(dataDir, `${name}-${port}`);
  mkdirSync(dir, { recursive: true });
  failures.beforeStarting(dir);
  const sabotage = breakDeduplication ? ['--require', join(__dirname, 'forget-keys.js')] : [];
  const server = await startServer(name, dir, {
    command: process.execPath,
    args: [...sabotage, join(APPS, name, 'src', 'main.js')],
    env: { ...env, WARLEDGER_PORT: String(port) },
  });
  const ready = `http://${LOOPBACK}:${port}/health/ready`;
  await server.until(async () => (await fetch(ready, { signal: AbortSignal.timeout(PROBE_MS) })).ok);
  return server;
}
