import type { Kafka, Producer } from 'kafkajs';
import { ALL_REPLICAS, PRODUCER } from './kafka-publisher';
import { inBatches } from './kafka-records';
import { KafkaTopic } from './kafka-topic';
import type { OutletRecord, Outlets } from './transport';

/** Each outlet is a topic with one partition. */
export class KafkaOutlets implements Outlets {
  private producer?: Promise<Producer>;

  constructor(private readonly kafka: Kafka) {}

  async open(topic: string): Promise<number> {
    await new KafkaTopic(this.kafka, topic, 1).ensure();
    const admin = this.kafka.admin();
    try {
      await admin.connect();
      return Number((await admin.fetchTopicOffsets(topic)).find(({ partition }) => partition === 0)?.high ?? 0);
    } finally {
      await admin.disconnect();
    }
  }

  async append(topic: string, records: readonly OutletRecord[]): Promise<void> {
    const connecting = (this.producer ??= this.connect());
    try {
      const producer = await connecting;
      for (const batch of inBatches(records)) {
        const messages = batch.map((record) => ({ ...record, partition: 0 }));
        await producer.send({ topic, acks: ALL_REPLICAS, messages });
      }
    } catch (error) {
      // A producer asks after every topic that it has ever written, so a deleted one would fail all the others.
      if (this.producer === connecting) await this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { producer } = this;
    this.producer = undefined;
    await (await producer?.catch(() => undefined))?.disconnect();
  }

  private async connect(): Promise<Producer> {
    const producer = this.kafka.producer(PRODUCER);
    await producer.connect();
    return producer;
  }
}
