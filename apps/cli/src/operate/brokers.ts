import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { runningKafka, startKafka } from '@warledger/local-stack';
import { setting } from '../host/servers';

/** The brokers that KAFKA_BROKERS names, or else the data folder's. A stopped host's Kafka runs meanwhile. */
export async function atBrokers<T>(dataDir: string, use: (brokers: string) => Promise<T>): Promise<T> {
  const running = setting('KAFKA_BROKERS') ?? runningKafka(dataDir);
  if (running !== undefined) return use(running);
  if (!existsSync(resolve(dataDir, 'kafka'))) {
    throw new Error(
      `KAFKA_BROKERS is not set, and ${resolve(dataDir)} has no Kafka. ` +
        'A host in one process needs none, and `warledger serve --kafka` fills a new one by itself.',
    );
  }
  const kafka = await startKafka({ dataDir, onProgress: console.error });
  return use(kafka.brokers.join(',')).finally(() => kafka.stop());
}
