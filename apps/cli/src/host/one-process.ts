import { randomBytes } from 'node:crypto';
import { LOGGING_SERVICES, SERVICES, type ServiceName } from '@warledger/contracts';
import { ChronicleTransport } from '@warledger/ledger';
import {
  connectToMongo,
  createLogger,
  databaseName,
  startService,
  type RunningService,
  type Service,
} from '@warledger/platform';
import type { GatewaySettings } from '../../../gateway/src/gateway-settings';
import { gatewayService } from '../../../gateway/src/gateway.module';
import { LOOPBACK } from './address';
import { services } from './services';

export interface HostOptions {
  readonly mongoUri: string;
  readonly host?: string;
  /** Any free port, unless stated. */
  readonly port?: number;
  readonly databasePrefix?: string;
  readonly gateway?: Omit<GatewaySettings, 'upstreams'>;
}

export interface Host {
  readonly url: string;
  readonly services: ReadonlyMap<ServiceName | 'gateway', RunningService>;
  stop(): Promise<void>;
}

/** Every service in this process. They still meet only through events. */
export async function hostInOneProcess(options: HostOptions): Promise<Host> {
  const { databasePrefix = 'warledger' } = options;
  const logger = createLogger();
  // Principals live for a minute and never leave this process, so their secret need not be kept.
  const secret = randomBytes(32).toString('hex');
  const connection = await connectToMongo(options.mongoUri);
  const chronicle = connection.getClient().db(databaseName(databasePrefix, 'chronicle'));
  const transport = await ChronicleTransport.open(chronicle, LOGGING_SERVICES, logger);
  const running = new Map<ServiceName | 'gateway', RunningService>();

  async function start(name: ServiceName | 'gateway', service: Service, host: string, port: number): Promise<string> {
    const started = await startService(service, {
      connection,
      transport,
      transportName: 'chronicle',
      intake: name === 'chronicle' ? transport.record : undefined,
      logger,
      settings: { host, port, databasePrefix, secret },
    });
    running.set(name, started);
    return started.url;
  }

  async function stop(): Promise<void> {
    await running.get('gateway')?.stop();
    await Promise.all(SERVICES.map(async (name) => running.get(name)?.stop()));
    await transport.close();
    await connection.close();
  }

  try {
    const starts = SERVICES.map(async (name) => [name, await start(name, services[name], LOOPBACK, 0)] as const);
    await Promise.allSettled(starts);
    const upstreams = Object.fromEntries(await Promise.all(starts)) as GatewaySettings['upstreams'];
    const neighbours = Object.fromEntries(SERVICES.map((name) => [name, running.get(name)?.neighbour]));
    const gateway = gatewayService({ ...options.gateway, upstreams, neighbours });
    return {
      url: await start('gateway', gateway, options.host ?? LOOPBACK, options.port ?? 0),
      services: running,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
