import { ServerKafka } from '@nestjs/microservices';
import type { Consumer, ConsumerCrashEvent, EachBatchPayload, KafkaConfig } from 'kafkajs';
import type { Logger } from 'pino';
import { RETRY } from './kafka-client';
import { PRODUCER } from './kafka-publisher';
import { byLeague } from './kafka-records';
import type { Receiver, Rest } from './transport';

export interface CommitServerOptions {
  readonly client: KafkaConfig;
  readonly topic: string;
  readonly partitions: number;
  readonly groupId: string;
  readonly sessionTimeoutMs: number;
  readonly receive: Receiver;
  readonly rest?: Rest;
  readonly logger: Logger;
}

const PARTITIONS_AT_ONCE = 16;
const OFFSETS_MS = 1000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

/** The wait before trying again, after so many failures in a row. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
}

// Also how soon a member notices a rebalance, so it stays short under a long session.
const heartbeatMs = (sessionTimeoutMs: number): number => Math.min(1000, Math.floor(sessionTimeoutMs / 4));

/**
 * Nest's Kafka server, taking whole batches where it would take single messages, and leaving their bytes unparsed.
 * One instance is one membership of the consumer group: it never restarts itself.
 */
export class CommitServer extends ServerKafka {
  hasJoined = false;
  /** It has been given every partition. */
  isSole = false;
  private onCrash?: (error: Error) => void;
  private unstored?: EachBatchPayload;
  private readonly failures = new Map<number, number>();

  constructor(private readonly settings: CommitServerOptions) {
    const { client, groupId, sessionTimeoutMs } = settings;
    super({
      client,
      postfixId: '',
      producer: PRODUCER,
      consumer: {
        groupId,
        allowAutoTopicCreation: false,
        sessionTimeout: sessionTimeoutMs,
        heartbeatInterval: heartbeatMs(sessionTimeoutMs),
        // A fetch returns as soon as there is a record, so this delays only heartbeats and shutdown.
        maxWaitTimeInMs: Math.floor(heartbeatMs(sessionTimeoutMs) / 2),
        retry: { ...RETRY, restartOnFailure: () => Promise.resolve(false) },
      },
    });
  }

  /** Resolves after `signal` aborts and rejects after a crash, in both cases once no delivery is running. */
  async consumeUntil(signal: AbortSignal): Promise<void> {
    let end: (crash?: unknown) => void = () => undefined;
    const ended = new Promise<unknown>((resolve) => (end = resolve));
    const onAbort = (): void => end();
    signal.addEventListener('abort', onAbort);
    this.onCrash = end;

    await this.listen((error) => {
      if (error) end(error);
    });
    const storing = setInterval(() => void this.storeOffsets(), OFFSETS_MS);
    const crash = await ended;
    clearInterval(storing);
    signal.removeEventListener('abort', onAbort);
    this.hasJoined = false;
    if (!crash) await this.storeOffsets();
    await this.close();
    if (crash) throw crash as Error;
  }

  override async bindEvents(consumer: Consumer): Promise<void> {
    // `run` resolves even when joining failed.
    consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => {
      this.hasJoined = true;
      this.isSole = payload.memberAssignment[this.settings.topic]?.length === this.settings.partitions;
    });
    consumer.on(consumer.events.CRASH, ({ payload }: ConsumerCrashEvent) => this.onCrash?.(payload.error));
    await consumer.subscribe({ topics: [this.settings.topic], fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachBatchAutoResolve: false,
      partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
      eachBatch: (payload) => this.deliver(payload),
    });
  }

  private async deliver(payload: EachBatchPayload): Promise<void> {
    if (!payload.isRunning() || payload.isStale()) return;
    const { batch } = payload;
    // kafkajs beats only between batches. A beat that fails here fails again there, where kafkajs handles it.
    const beat = (): void => void payload.heartbeat().catch(() => undefined);
    const beating = setInterval(beat, heartbeatMs(this.settings.sessionTimeoutMs));
    const taken = await Promise.all([...byLeague(batch.messages)].map((league) => this.offer(...league)));
    clearInterval(beating);

    if (taken.every(Boolean)) {
      this.failures.delete(batch.partition);
      payload.resolveOffset(batch.lastOffset());
      this.unstored = payload;
      if (!this.hasJoined) await this.storeOffsets();
      else if (batch.offsetLag() === '0') await this.settings.rest?.();
      return;
    }
    // The offset stays, so the batch comes again. Throwing would also interrupt every other partition.
    const failures = (this.failures.get(batch.partition) ?? 0) + 1;
    this.failures.set(batch.partition, failures);
    const resume = payload.pause();
    setTimeout(() => {
      if (payload.isRunning()) resume();
    }, backoffMs(failures)).unref();
  }

  /** kafkajs would store them after every batch, before it fetches the next. Offsets that lag only cause duplicates. */
  private async storeOffsets(): Promise<void> {
    const payload = this.unstored;
    this.unstored = undefined;
    await payload?.commitOffsetsIfNecessary(payload.uncommittedOffsets()).catch(() => (this.unstored ??= payload));
  }

  private async offer(...[league, commits]: Parameters<Receiver>): Promise<boolean> {
    try {
      await this.settings.receive(league, commits);
      return true;
    } catch (err) {
      this.settings.logger.warn({ err, league }, 'Commits were not taken and will be delivered again');
      return false;
    }
  }
}
