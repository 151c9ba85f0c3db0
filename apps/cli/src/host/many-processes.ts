import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SERVICES } from '@warledger/contracts';
import { freePort, startServer, type Progress } from '@warledger/local-stack';
import { upstreamVariable } from '../../../gateway/src/gateway-settings';
import { LOOPBACK, urlOf, type Address } from './address';
import { setting } from './servers';
import { supervise, type Mortal, type Supervised } from './supervise';

export interface ProcessesOptions extends Address {
  readonly mongoUri: string;
  readonly brokers: string;
  readonly dataDir: string;
  readonly report: Progress;
  /** Gives up on services that are still starting. */
  readonly signal: AbortSignal;
}

const APPS = join(__dirname, '..', '..', '..');
const PROBE_MS = 2_000;
/** Reads and local commands work without Kafka, so a service waits no longer than this for it. */
const KAFKA_PATIENCE_MS = 30_000;
/** A service that was killed holds its leagues this long. On one machine, no network calls for more. */
const KAFKA_SESSION_MS = '6000';

/** Each service in a process of its own, over Kafka. Its pid and log are in `services/NAME/` in the data folder. */
export async function hostInManyProcesses(options: ProcessesOptions): Promise<{ url: string; stop(): Promise<void> }> {
  const addresses = new Map<string, Address>([['gateway', options]]);
  const env: NodeJS.ProcessEnv = {
    MONGODB_URI: options.mongoUri,
    KAFKA_BROKERS: options.brokers,
    WARLEDGER_SECRET: randomBytes(32).toString('hex'),
    WARLEDGER_KAFKA_SESSION_MS: setting('WARLEDGER_KAFKA_SESSION_MS') ?? KAFKA_SESSION_MS,
  };
  for (const name of SERVICES) {
    const address = { host: LOOPBACK, port: await freePort() };
    addresses.set(name, address);
    env[upstreamVariable(name)] = urlOf(address);
  }

  async function start(name: string, address: Address): Promise<Mortal> {
    const dir = resolve(options.dataDir, 'services', name);
    mkdirSync(dir, { recursive: true });
    const server = await startServer(name, dir, {
      command: process.execPath,
      args: ['--enable-source-maps', join(APPS, name, 'src', 'main.js')],
      env: { ...env, WARLEDGER_HOST: address.host, WARLEDGER_PORT: String(address.port) },
    });
    writeFileSync(join(dir, 'pid'), `${server.pid}\n`);
    void server.exited.then(() => rmSync(join(dir, 'pid'), { force: true }));
    let readySince: number | undefined;
    await server.until(async () => {
      if (options.signal.aborted) return true;
      const transport = await transportOf(address);
      if (transport === undefined) return false;
      if (transport === 'connected') return true;
      if (Date.now() - (readySince ??= Date.now()) < KAFKA_PATIENCE_MS) return false;
      options.report(`${name} cannot reach Kafka at ${options.brokers}, and keeps trying.`);
      return true;
    });
    return server;
  }

  const running = new Map<string, Supervised<Mortal>>();
  async function stop(): Promise<void> {
    await running.get('gateway')?.stop();
    await Promise.all([...running.values()].map((service) => service.stop()));
  }

  options.report('Starting the services');
  const starts = [...addresses].map(async ([name, address]) => {
    running.set(name, await supervise(name, () => start(name, address), options.report));
  });
  if ((await Promise.allSettled(starts)).some(({ status }) => status === 'rejected')) await stop();
  await Promise.all(starts);
  return { url: urlOf(options), stop };
}

/** Nothing, until the service is ready. */
async function transportOf(address: Address): Promise<string | undefined> {
  const response = await fetch(`${urlOf(address)}/health/ready`, { signal: AbortSignal.timeout(PROBE_MS) });
  return ((await response.json()) as { transport?: string }).transport;
}
