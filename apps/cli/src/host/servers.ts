import { startKafka, startMongo, type Progress } from '@warledger/local-stack';
import type { Lifetime } from './lifetime';
import { supervise } from './supervise';

/** An empty variable counts as unset. */
export function setting(name: string, variables: NodeJS.ProcessEnv = process.env): string | undefined {
  const value = variables[name]?.trim();
  return value === '' ? undefined : value;
}

/** The address of MongoDB: the one named, or else one kept in the data folder. */
export async function mongoFor(lifetime: Lifetime, dataDir: string, onProgress: Progress): Promise<string> {
  const named = setting('MONGODB_URI');
  if (named !== undefined) return named;
  const mongo = await lifetime.start(() => supervise('MongoDB', () => startMongo({ dataDir, onProgress }), onProgress));
  return mongo.first.uri;
}

/** The addresses of Kafka's brokers: those named, or else one kept in the data folder. */
export async function kafkaFor(lifetime: Lifetime, dataDir: string, onProgress: Progress): Promise<string> {
  const named = setting('KAFKA_BROKERS');
  if (named !== undefined) return named;
  const kafka = await lifetime.start(() => supervise('Kafka', () => startKafka({ dataDir, onProgress }), onProgress));
  return kafka.first.brokers.join(',');
}
