import { setTimeout as pause } from 'node:timers/promises';
import type { Admin, Kafka, KafkaJSProtocolError, PartitionMetadata } from 'kafkajs';
import { TOPIC_BATCH_BYTES } from './kafka-records';

const MAX_REPLICAS = 3;
const LEADER_POLL_MS = 50;
const LEADER_WAIT_MS = 15_000;

/** A topic that keeps its records for ever. An existing one is never altered: more partitions would move leagues. */
export class KafkaTopic {
  private ensuring?: Promise<PartitionMetadata[]>;

  constructor(
    private readonly kafka: Kafka,
    readonly name: string,
    private readonly partitionsIfNew: number,
  ) {}

  /** Creates it if it is missing, and resolves with its partitions once each has a leader. */
  ensure(): Promise<PartitionMetadata[]> {
    this.ensuring ??= this.createAndAwait().finally(() => (this.ensuring = undefined));
    return this.ensuring;
  }

  private async createAndAwait(): Promise<PartitionMetadata[]> {
    const admin = this.kafka.admin();
    try {
      await admin.connect();
      if (!(await admin.listTopics()).includes(this.name)) await this.create(admin);
      return await this.awaitLeaders(admin);
    } finally {
      await admin.disconnect();
    }
  }

  /** Losing the race to create it is not an error: kafkajs answers false. */
  private async create(admin: Admin): Promise<void> {
    const { brokers } = await admin.describeCluster();
    const replicationFactor = Math.min(MAX_REPLICAS, brokers.length);
    const config = {
      'cleanup.policy': 'delete',
      'retention.ms': -1,
      'retention.bytes': -1,
      'max.message.bytes': TOPIC_BATCH_BYTES,
      'min.insync.replicas': Math.max(1, replicationFactor - 1),
      // A batch in a codec that kafkajs lacks would stop every consumer, so the broker unpacks all that it is sent.
      'compression.type': 'uncompressed',
      // Kafka trusts replicas instead of the disk. With none, only a flush makes an acknowledgement durable.
      ...(replicationFactor === 1 && { 'flush.messages': 1 }),
    };
    const configEntries = Object.entries(config).map(([name, value]) => ({ name, value: String(value) }));
    await admin.createTopics({
      topics: [{ topic: this.name, numPartitions: this.partitionsIfNew, replicationFactor, configEntries }],
      timeout: LEADER_WAIT_MS,
      // kafkajs's own wait fails while a KRaft broker has yet to hear of the new topic.
      waitForLeaders: false,
    });
  }

  private async awaitLeaders(admin: Admin): Promise<PartitionMetadata[]> {
    const deadline = Date.now() + LEADER_WAIT_MS;
    while (Date.now() < deadline) {
      try {
        const { topics } = await admin.fetchTopicMetadata({ topics: [this.name] });
        const partitions = topics[0]?.partitions ?? [];
        if (partitions.length > 0 && partitions.every(({ leader }) => leader >= 0)) return partitions;
      } catch (error) {
        if ((error as KafkaJSProtocolError).type !== 'UNKNOWN_TOPIC_OR_PARTITION') throw error;
      }
      await pause(LEADER_POLL_MS);
    }
    throw new Error(`Some partitions of the Kafka topic ${this.name} had no leader after ${LEADER_WAIT_MS / 1000} s.`);
  }
}
