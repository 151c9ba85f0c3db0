import { type Kafka, type PartitionMetadata, Partitioners, type Producer } from 'kafkajs';
import { RETRY } from './kafka-client';
import { type CommitRecord, inBatches, toRecord } from './kafka-records';
import type { KafkaTopic } from './kafka-topic';
import type { SealedCommit } from './transport';

/** An idempotent kafkajs producer can report a send that it never stored. The inbox drops duplicates anyway. */
export const PRODUCER = {
  idempotent: false,
  allowAutoTopicCreation: false,
  createPartitioner: Partitioners.DefaultPartitioner,
  retry: RETRY,
};

export const ALL_REPLICAS = -1;

/** Records that will go out together, once the partition's send before them has succeeded. */
interface Send {
  readonly waiting: CommitRecord[][];
  readonly done: Promise<void>;
  hasStarted: boolean;
}

/**
 * Keeps one send in flight per partition and never spans two, since kafkajs can lose records from a send that does.
 * Whatever arrives meanwhile, for any league on that partition, shares the next send.
 */
export class KafkaPublisher {
  private readonly producer: Producer;
  private readonly partitionOf = Partitioners.DefaultPartitioner();
  private readonly lastSends = new Map<number, Send>();
  private connecting?: Promise<PartitionMetadata[]>;

  constructor(
    kafka: Kafka,
    private readonly topic: KafkaTopic,
  ) {
    this.producer = kafka.producer(PRODUCER);
  }

  async publish(league: string, commits: readonly SealedCommit[]): Promise<void> {
    const records = commits.map((commit) => toRecord(league, commit));
    const [message] = records;
    if (message === undefined) return;
    const partitionMetadata = await (this.connecting ??= this.connect());
    const send = this.nextSend(this.partitionOf({ topic: this.topic.name, partitionMetadata, message }));
    send.waiting.push(records);
    await send.done;
  }

  close(): Promise<void> {
    return this.producer.disconnect();
  }

  private async connect(): Promise<PartitionMetadata[]> {
    try {
      const partitions = await this.topic.ensure();
      await this.producer.connect();
      return partitions;
    } catch (error) {
      this.connecting = undefined;
      throw error;
    }
  }

  private nextSend(partition: number): Send {
    const last = this.lastSends.get(partition);
    if (last && !last.hasStarted) return last;

    // A failure fails the send behind it too, which might otherwise overtake a league's earlier commits.
    const done = Promise.resolve(last?.done)
      .then(() => {
        send.hasStarted = true;
        return this.write(partition, send.waiting.flat());
      })
      .finally(() => {
        if (this.lastSends.get(partition) === send) this.lastSends.delete(partition);
      });
    const send: Send = { waiting: [], done, hasStarted: false };
    this.lastSends.set(partition, send);
    return send;
  }

  private async write(partition: number, records: readonly CommitRecord[]): Promise<void> {
    for (const batch of inBatches(records)) {
      const messages = batch.map((record) => ({ ...record, partition }));
      await this.producer.send({ topic: this.topic.name, acks: ALL_REPLICAS, messages });
    }
  }
}
