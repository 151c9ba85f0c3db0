import { connect, isIP, type Socket } from 'node:net';
import { connect as connectSecurely, type ConnectionOptions } from 'node:tls';
import { type KafkaConfig, logLevel, type SASLOptions } from 'kafkajs';
import type { Logger } from 'pino';

/** Brief, because the relay and the subscription try again themselves. All stated, or NODE_ENV would change them. */
export const RETRY = { retries: 4, initialRetryTime: 100, maxRetryTime: 1000, factor: 0.2, multiplier: 2 };

export interface KafkaSecurity {
  readonly ssl?: Pick<ConnectionOptions, 'ca' | 'cert' | 'key'>;
  readonly sasl?: SASLOptions;
}

const KEEP_ALIVE_MS = 60_000;

/** The settings and the sockets of every kafkajs client in one transport. */
export class KafkaConnections {
  readonly config: KafkaConfig & { brokers: string[] };
  private readonly sockets = new Set<Socket>();
  private isCut = false;

  constructor(
    brokers: readonly string[],
    clientId: string,
    logger: Logger,
    private readonly security: KafkaSecurity = {},
  ) {
    this.config = {
      brokers: [...brokers],
      clientId,
      ...security,
      connectionTimeout: 10_000,
      retry: RETRY,
      socketFactory: ({ host, port, onConnect }) => this.open(host, port, onConnect),
      // kafkajs calls every retry an error. What it gives up on is reported by its caller.
      logLevel: logger.isLevelEnabled('debug') ? logLevel.INFO : logLevel.NOTHING,
      logCreator: () => (entry) => logger.debug({ kafkajs: entry.log }, entry.log.message),
    };
  }

  /** Fails every request, now and later. kafkajs has no other way to abandon a broker that does not answer. */
  cut(): void {
    this.isCut = true;
    for (const socket of this.sockets) socket.destroy(closedError());
  }

  private open(host: string, port: number, onConnect: () => void): Socket {
    if (this.isCut) throw closedError();
    const { ssl } = this.security;
    const servername = isIP(host) ? undefined : host;
    const socket: Socket = ssl
      ? connectSecurely({ host, port, servername, ...ssl }, onConnect)
      : connect({ host, port }, onConnect);
    socket.setNoDelay().setKeepAlive(true, KEEP_ALIVE_MS);
    this.sockets.add(socket);
    return socket.once('close', () => this.sockets.delete(socket));
  }
}

export function closedError(): Error {
  return new Error('The Kafka transport is closed.');
}

interface RequestQueue {
  readonly pending: readonly unknown[];
  readonly throttledUntil: number;
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

// An idle kafkajs 2.2.4 connection re-arms a negative timeout for ever, about 900 times a second.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- an internal module, which has no types
const { prototype } = require('kafkajs/src/network/requestQueue') as { prototype: RequestQueue };
const schedule = prototype.scheduleCheckPendingRequests;
prototype.scheduleCheckPendingRequests = function (): void {
  if (this.pending.length > 0 || this.throttledUntil > Date.now()) schedule.call(this);
};
