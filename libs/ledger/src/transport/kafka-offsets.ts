import type { Kafka } from 'kafkajs';

/** How many of a topic's records a group has yet to take. Without a group, how many the topic holds. */
export async function recordsIn(kafka: Kafka, topic: string, groupId?: string): Promise<number> {
  const admin = kafka.admin();
  try {
    await admin.connect();
    const [taken] = groupId === undefined ? [] : await admin.fetchOffsets({ groupId, topics: [topic] });
    const offsets = new Map(taken?.partitions.map(({ partition, offset }) => [partition, Number(offset)]));
    const partitions = await admin.fetchTopicOffsets(topic);
    return partitions.reduce(
      (sum, { partition, low, high }) =>
        sum + Math.max(0, Number(high) - Math.max(Number(low), offsets.get(partition) ?? 0)),
      0,
    );
  } finally {
    await admin.disconnect();
  }
}
