import { KafkaTransport, messageOf } from '@warledger/ledger';
import { readEnvironment } from '../settings';
import { keepHeapLean } from './heap';
import { readKafkaSecurity } from './kafka-settings';
import { createLogger } from './logger';
import { connectToMongo, startService, type Service } from './start';

const HEAP_GROWTH_PERCENT = 30;

/** Runs one service in this process, over Kafka, until it is told to stop. */
export function runService(define: () => Service): void {
  keepHeapLean(HEAP_GROWTH_PERCENT);
  const logger = createLogger('info');
  const fail = (error: unknown): never => {
    logger.fatal({ err: error }, messageOf(error));
    return process.exit(1);
  };

  async function run(): Promise<void> {
    const environment = readEnvironment(process.env);
    const security = readKafkaSecurity(process.env);
    const service = define();
    const connection = await connectToMongo(environment.MONGODB_URI);
    const transport = new KafkaTransport({
      brokers: environment.KAFKA_BROKERS.split(',').map((broker) => broker.trim()),
      security,
      topic: environment.WARLEDGER_TOPIC,
      clientId: `warledger-${service.blueprint.name}`,
      sessionTimeoutMs: environment.WARLEDGER_KAFKA_SESSION_MS,
      logger,
    });
    const running = await startService(service, {
      connection,
      transport,
      transportName: transport.name,
      logger,
      settings: {
        host: environment.WARLEDGER_HOST,
        port: environment.WARLEDGER_PORT,
        databasePrefix: environment.WARLEDGER_DATABASE_PREFIX,
        secret: environment.WARLEDGER_SECRET,
      },
    });
    logger.info({ service: service.blueprint.name, url: running.url }, 'Listening');

    await new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    await running.stop();
    await transport.close();
    await connection.close();
  }

  run().then(() => process.exit(0), fail);
}
