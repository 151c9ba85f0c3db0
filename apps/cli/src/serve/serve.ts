import { resolve } from 'node:path';
import { lockDataFolder } from '@warledger/local-stack';
import { Hosting, keepHeapLean, readKafkaSecurity, readSettings } from '@warledger/platform';
import { readWebhookSettings } from '../../../chronicle/src/webhooks/webhook-settings';
import { readPublicSettings } from '../../../gateway/src/gateway-settings';
import { urlOf, usableAddress, type Address } from '../host/address';
import { Lifetime } from '../host/lifetime';
import { hostInManyProcesses } from '../host/many-processes';
import { kafkaFor, mongoFor } from '../host/servers';
import type { Whereabouts } from '../operate/databases';
import { sparingly } from '../operate/watching';

export interface ServeOptions extends Address {
  readonly data: string;
  readonly demo?: true;
  readonly kafka?: true;
}

const HEAP_GROWTH_PERCENT = 50;

const report = (message: string): void => console.error(message);

export async function serve(options: ServeOptions): Promise<void> {
  keepHeapLean(HEAP_GROWTH_PERCENT);
  const dataDir = resolve(options.data);
  await Lifetime.of(async (lifetime) => {
    const { WARLEDGER_DATABASE_PREFIX: databasePrefix } = readSettings(Hosting, process.env);
    if (options.kafka) readKafkaSecurity(process.env);
    readWebhookSettings(process.env);
    const gateway = readPublicSettings(process.env);
    await lifetime.start(async () => {
      const lock = await lockDataFolder(dataDir);
      return { stop: () => lock.release() };
    });
    const address = await usableAddress(options);

    if (options.kafka) {
      const [mongoUri, brokers] = await Promise.all([
        mongoFor(lifetime, dataDir, report),
        kafkaFor(lifetime, dataDir, report),
      ]);
      const { signal } = lifetime;
      await fillNewTopic({ mongoUri, databasePrefix }, brokers, signal);
      await lifetime.start(() => hostInManyProcesses({ ...address, mongoUri, brokers, dataDir, report, signal }));
    } else {
      const [mongoUri, { hostInOneProcess }] = await Promise.all([
        mongoFor(lifetime, dataDir, report),
        import('../host/one-process'),
      ]);
      await lifetime.start(() => hostInOneProcess({ ...address, mongoUri, databasePrefix, gateway }));
    }

    const url = urlOf(address);
    console.log(`Warledger is listening on ${url}\nIts data is in ${dataDir}. Ctrl-C stops it.`);
    if (options.demo) await offerDemo(url, dataDir, lifetime.signal);
    await lifetime.ended;
  });
  // A download that was given up on would keep this process alive.
  process.exit(0);
}

/** Reads and local commands work without Kafka, so a broker that is down does not stop the start. */
async function fillNewTopic(host: Whereabouts, brokers: string, signal: AbortSignal): Promise<void> {
  const { KafkaUnreachable, republish } = await import('../operate/republish');
  try {
    await republish(host, { brokers, ifEmpty: true, signal, progress: sparingly(report) });
  } catch (error) {
    if (!(error instanceof KafkaUnreachable)) throw error;
    report(`${error.message}. If its topic is new, run \`warledger republish\` once it is back.`);
  }
}

/** Warledger is of use without its demo, so a failure here does not stop it. */
async function offerDemo(url: string, dataDir: string, signal: AbortSignal): Promise<void> {
  try {
    const { seedDemo } = await import('../demo/demo');
    console.log(await seedDemo(url, dataDir, signal));
  } catch (error) {
    if (!signal.aborted)
      report(`The demo league is unfinished, and the next start tries again. ${(error as Error).message}`);
  }
}
