import { KafkaTransport, messageOf, Refill } from '@warledger/ledger';
import { createLogger, Hosting, readKafkaSecurity, readSettings } from '@warledger/platform';
import { withDatabases, type Watch, type Whereabouts } from './databases';

export interface Republishing extends Watch {
  /** Addresses, separated by commas. */
  readonly brokers: string;
  /** Leaves alone a topic that has been filled before. */
  readonly ifEmpty?: boolean;
}

export interface Republished {
  readonly topic: string;
  readonly commits: number;
}

export class KafkaUnreachable extends Error {}

/** Fills the topic from the chronicle, and rewinds the relays to where the chronicle ends. The host may be running. */
export async function republish(
  host: Whereabouts,
  { brokers, ifEmpty = false, progress, signal }: Republishing,
  variables: NodeJS.ProcessEnv = process.env,
): Promise<Republished> {
  const { WARLEDGER_TOPIC: topic } = readSettings(Hosting, variables);
  const transport = new KafkaTransport({
    brokers: brokers.split(',').map((broker) => broker.trim()),
    security: readKafkaSecurity(variables),
    topic,
    clientId: 'warledger-republish',
    logger: createLogger(),
  });
  try {
    const isEmpty = await transport.isEmpty().catch((cause: unknown) => {
      throw new KafkaUnreachable(`Kafka cannot be reached at ${brokers}: ${messageOf(cause)}`, { cause });
    });
    const commits = await withDatabases(
      host,
      async ({ chronicle, stores }) => {
        const refill = new Refill(transport.name, chronicle, stores);
        if (ifEmpty && !isEmpty && !(await refill.wasInterrupted())) return 0;
        return refill.run(transport.publish.bind(transport), (done, total) => {
          signal?.throwIfAborted();
          progress?.(`Filling ${topic} from the chronicle: commit ${done} of ${total}`);
        });
      },
      ifEmpty,
    );
    return { topic, commits };
  } finally {
    await transport.close();
  }
}
