import { startKafka, whyNoKafka } from '@warledger/local-stack';
import pino from 'pino';
import { KafkaTransport } from '../../libs/ledger/src/transport/kafka-transport';
import { opaqueCommit, Received } from '../ledger/transport-contract';
import { afterTest, occupy, stoppedAfterTest, temporaryFolder } from './support';
import { until } from './until';

jest.setTimeout(240_000);

const commits = [1, 2].map((position) => opaqueCommit('ash', position, 'a battle'));

function open(brokers: string[]) {
  const logger = pino({ level: 'silent' });
  const transport = new KafkaTransport({ brokers, topic: 'commits', clientId: 'test', logger, sessionTimeoutMs: 3000 });
  afterTest(() => transport.close());
  return transport;
}

// KAFKA_BROKERS lets the other Kafka tests run on a machine that cannot start a broker of its own.
const describeWithJava = whyNoKafka() === undefined || process.env.CI === 'true' ? describe : describe.skip;

describeWithJava('a local Kafka', () => {
  it('keeps its data when its old port is taken', async () => {
    const dataDir = temporaryFolder();
    const first = await stoppedAfterTest(startKafka({ dataDir }));
    const publisher = open(first.brokers);
    await publisher.publish('ash', commits);
    await publisher.close();
    await first.stop();
    await occupy(Number(first.brokers[0].split(':')[1]));

    const second = await stoppedAfterTest(startKafka({ dataDir }));
    const received = new Received();
    open(second.brokers).subscribe('scoring', received.receive);
    await received.expect('ash', commits);
  });

  it('is outlived by transports, which refuse while it is down and carry on when it is back', async () => {
    const dataDir = temporaryFolder();
    const first = await stoppedAfterTest(startKafka({ dataDir }));
    const [early, late, leaving] = [open(first.brokers), open(first.brokers), open(first.brokers)];
    const [seenEarly, seenLate] = [new Received(), new Received()];
    early.subscribe('scoring', seenEarly.receive);
    leaving.subscribe('chronicle', async () => {});
    await early.publish('ash', [commits[0]]);
    await seenEarly.expect('ash', [commits[0]]);

    await first.stop();
    late.subscribe('roster', seenLate.receive);
    await expect(early.publish('ash', [commits[1]])).rejects.toThrow();
    await until(() => !early.isConnected());
    expect(late.isConnected()).toBe(false);
    await leaving.close();

    await stoppedAfterTest(startKafka({ dataDir }));
    await until(() => early.isConnected());
    await early.publish('ash', [commits[1]]);
    await seenEarly.expect('ash', commits);
    await seenLate.expect('ash', commits);
    await Promise.all([early.close(), late.close()]);
  });
});
