import { setTimeout as pause } from 'node:timers/promises';
import { Kafka } from 'kafkajs';
import type { Logger } from 'pino';
import { closedError, KafkaConnections, type KafkaSecurity } from './kafka-client';
import { KafkaOutlets } from './kafka-outlets';
import { recordsIn } from './kafka-offsets';
import { KafkaPublisher } from './kafka-publisher';
import { backoffMs, CommitServer } from './kafka-server';
import { KafkaTopic } from './kafka-topic';
import type { Receiver, Rest, SealedCommit, Transport } from './transport';

export type { KafkaSecurity };

export interface KafkaTransportOptions {
  readonly brokers: readonly string[];
  readonly security?: KafkaSecurity;
  readonly topic: string;
  readonly clientId: string;
  readonly logger: Logger;
  /** Used only if the topic has to be created. */
  readonly partitions?: number;
  /** How long a killed replica's leagues wait before another takes them over. */
  readonly sessionTimeoutMs?: number;
}

interface Subscription {
  readonly groupId: string;
  readonly receive: Receiver;
  readonly rest: Rest | undefined;
  server?: CommitServer;
}

const PARTITIONS = 12;
const SESSION_TIMEOUT_MS = 10_000;
const NEW_TOPIC_FAILURES = 9;
const CLOSE_GRACE_MS = 5000;
/** A broker that has just started turns a group away once or twice, while its coordinator loads. */
const QUIET_FAILURES = 3;
/** A membership that lasted this long was healthy, so its crash starts the backoff afresh. */
const HEALTHY_MS = 30_000;

/** Carries commits on one Kafka topic, keyed by league. Each consumer name is a consumer group. */
export class KafkaTransport implements Transport {
  readonly outlets: KafkaOutlets;
  private readonly connections: KafkaConnections;
  private readonly topic: KafkaTopic;
  private readonly publisher: KafkaPublisher;
  private readonly subscriptions: Subscription[] = [];
  private readonly work = new Set<Promise<void>>();
  private readonly closing = new AbortController();

  constructor(private readonly options: KafkaTransportOptions) {
    this.connections = new KafkaConnections(options.brokers, options.clientId, options.logger, options.security);
    const kafka = new Kafka(this.connections.config);
    this.topic = new KafkaTopic(kafka, options.topic, options.partitions ?? PARTITIONS);
    this.publisher = new KafkaPublisher(kafka, this.topic);
    this.outlets = new KafkaOutlets(kafka);
  }

  /** What relays keep their checkpoints under. */
  get name(): string {
    return `kafka:${this.topic.name}`;
  }

  publish(league: string, commits: readonly SealedCommit[]): Promise<void> {
    if (this.isClosed()) return Promise.reject(closedError());
    return this.track(this.publisher.publish(league, commits));
  }

  subscribe(consumer: string, receive: Receiver, rest?: Rest): void {
    const subscription = { groupId: this.groupOf(consumer), receive, rest };
    this.subscriptions.push(subscription);
    void this.track(this.keepConsuming(subscription));
  }

  isSole(consumer: string): boolean {
    return this.subscriptions.some(({ groupId, server }) => server?.isSole && groupId === this.groupOf(consumer));
  }

  backlog(consumer: string): Promise<number> {
    return recordsIn(new Kafka(this.connections.config), this.topic.name, this.groupOf(consumer));
  }

  /** Creates the topic if it is missing. */
  async isEmpty(): Promise<boolean> {
    await this.topic.ensure();
    for (let failures = 1; ; failures++) {
      try {
        return (await recordsIn(new Kafka(this.connections.config), this.topic.name)) === 0;
      } catch (error) {
        // A broker is named as a new partition's leader a moment before it answers as one.
        if (failures === NEW_TOPIC_FAILURES) throw error;
        await pause(backoffMs(failures));
      }
    }
  }

  isConnected(): boolean {
    return !this.isClosed() && this.subscriptions.every(({ server }) => server?.hasJoined);
  }

  /** Lets running sends and deliveries finish, and leaves the groups so that other replicas take over at once. */
  async close(): Promise<void> {
    this.closing.abort();
    const overdue = setTimeout(() => this.connections.cut(), CLOSE_GRACE_MS);
    await Promise.allSettled(this.work);
    await Promise.all([this.publisher.close(), this.outlets.close()]);
    clearTimeout(overdue);
    this.connections.cut();
  }

  /** kafkajs restarts a consumer after some errors and silently stops after others. This restarts after all. */
  private async keepConsuming(subscription: Subscription): Promise<void> {
    const { groupId, receive, rest } = subscription;
    const { topic, sessionTimeoutMs = SESSION_TIMEOUT_MS } = this.options;
    const { signal } = this.closing;
    const logger = this.options.logger.child({ groupId });
    const client = this.connections.config;

    for (let failures = 0; !this.isClosed();) {
      const began = Date.now();
      try {
        const partitions = (await this.topic.ensure()).length;
        if (this.isClosed()) return;
        const settings = { client, topic, partitions, groupId, sessionTimeoutMs, receive, rest, logger };
        subscription.server = new CommitServer(settings);
        await subscription.server.consumeUntil(signal);
      } catch (err) {
        if (this.isClosed()) return;
        failures = Date.now() - began > HEALTHY_MS ? 1 : failures + 1;
        logger[failures > QUIET_FAILURES ? 'warn' : 'debug']({ err }, 'Cannot consume from Kafka; trying again');
        await pause(backoffMs(failures), undefined, { signal }).catch(() => undefined);
      }
    }
  }

  private groupOf(consumer: string): string {
    return `${this.topic.name}.${consumer}`;
  }

  private track(work: Promise<void>): Promise<void> {
    this.work.add(work);
    return work.finally(() => this.work.delete(work));
  }

  private isClosed(): boolean {
    return this.closing.signal.aborted;
  }
}
