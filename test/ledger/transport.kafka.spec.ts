import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { CompressionCodecs, CompressionTypes, ConfigResourceTypes, Kafka, logLevel, Partitioners } from 'kafkajs';
import RequestQueue from 'kafkajs/src/network/requestQueue';
import pino from 'pino';
import { KafkaTransport, type KafkaTransportOptions } from '../../libs/ledger/src/transport/kafka-transport';
import { afterTest } from '../local-stack/support';
import { until } from '../local-stack/until';
import { opaqueCommit, Received, transportContract } from './transport-contract';

const brokers = process.env.WARLEDGER_TEST_KAFKA_BROKERS!.split(',');
const logger = pino({ level: 'silent' });
const newTopic = () => `warledger-test-${randomUUID()}`;
const commit = (league: string, position: number, text = '') => opaqueCommit(league, position, text);

transportContract('Kafka', () => {
  const topic = newTopic();
  return { open: () => new KafkaTransport({ brokers, topic, clientId: 'test', logger, partitions: 3 }) };
});

describe('the Kafka transport', () => {
  const kafka = () => new Kafka({ brokers, logLevel: logLevel.NOTHING, connectionTimeout: 10_000 });
  let topic: string;

  beforeEach(() => {
    topic = newTopic();
  });

  function open(options: Partial<KafkaTransportOptions> = {}) {
    const transport = new KafkaTransport({ brokers, topic, clientId: 'test', logger, partitions: 2, ...options });
    afterTest(() => transport.close());
    return transport;
  }

  async function connected<T extends { connect(): Promise<void>; disconnect(): Promise<void> }>(client: T) {
    await client.connect();
    afterTest(() => client.disconnect());
    return client;
  }

  it('creates one topic, kept for ever, when services race to, and never changes its partitions', async () => {
    await Promise.all(['ash', 'brass', 'cinder', 'dusk'].map((league) => open().publish(league, [commit(league, 1)])));
    await open({ partitions: 5 }).publish('ash', [commit('ash', 2)]);

    const admin = await connected(kafka().admin());
    const offsets = await admin.fetchTopicOffsets(topic);
    expect(offsets).toHaveLength(2);
    expect(offsets.reduce((records, { high }) => records + Number(high), 0)).toBe(5);
    const { resources } = await admin.describeConfigs({
      includeSynonyms: false,
      resources: [{ type: ConfigResourceTypes.TOPIC, name: topic, configNames: ['retention.ms', 'retention.bytes'] }],
    });
    expect(resources[0].configEntries.map(({ configValue }) => configValue)).toEqual(['-1', '-1']);
  });

  it('keeps the order of publishes that overlap', async () => {
    const [transport, received] = [open(), new Received()];
    transport.subscribe('scoring', received.receive);
    await until(() => transport.isConnected());
    await transport.publish('brass', [commit('brass', 1)]);
    const commits = Array.from({ length: 200 }, (_, index) => commit('ash', index + 1));
    const publishing: Promise<void>[] = [];
    for (const each of commits) {
      publishing.push(transport.publish('ash', [each]));
      await nextTurn();
    }
    await Promise.all(publishing);
    await received.expect('ash', commits);
  });

  it('hands on a record with no key, hash or value', async () => {
    const [transport, received] = [open({ partitions: 1 }), new Received()];
    transport.subscribe('scoring', received.receive);
    await until(() => transport.isConnected());
    const producer = await connected(kafka().producer({ createPartitioner: Partitioners.DefaultPartitioner }));
    const messages = [
      { value: '{not json', headers: { hash: 'abc' } },
      { key: 'ash', value: 'no hash' },
      { key: 'ash', value: null, headers: { hash: 'def' } },
    ];
    await producer.send({ topic, messages });

    await received.expect('', [{ hash: 'abc', body: '{not json' }]);
    await received.expect('ash', [
      { hash: '', body: 'no hash' },
      { hash: 'def', body: '' },
    ]);
  });

  it('reads a batch that a stranger compressed with a codec kafkajs lacks', async () => {
    const [transport, received] = [open({ partitions: 1 }), new Received()];
    transport.subscribe('scoring', received.receive);
    await until(() => transport.isConnected());
    // The shortest valid Snappy: the length, then one literal of under 60 bytes.
    const compress = async ({ buffer }) =>
      Buffer.concat([Buffer.from([buffer.length, (buffer.length - 1) << 2]), buffer]);
    const codecs = jest.spyOn(CompressionCodecs as any, String(CompressionTypes.Snappy));
    codecs.mockReturnValue({ compress });
    afterTest(() => codecs.mockRestore());
    const producer = await connected(kafka().producer({ createPartitioner: Partitioners.DefaultPartitioner }));
    const messages = [{ key: 'ash', value: 'packed', headers: { hash: 'abc' } }];
    await producer.send({ topic, messages, compression: CompressionTypes.Snappy });

    await received.expect('ash', [{ hash: 'abc', body: 'packed' }]);
  });

  it('refuses a commit that Kafka cannot carry, and sends none of that call', async () => {
    const [transport, received] = [open(), new Received()];
    transport.subscribe('scoring', received.receive);
    const refused = [commit('ash', 1, 'refused'), commit('ash', 2, 'x'.repeat(1_100_000))];
    await expect(transport.publish('ash', refused)).rejects.toThrow('Kafka carries 1000000 at most');
    await transport.publish('ash', [commit('ash', 1)]);
    await received.expect('ash', [commit('ash', 1)]);
  });

  it("goes on with other leagues while one league's receiver keeps failing", async () => {
    const [transport, received] = [open(), new Received()];
    let refusals = 0;
    transport.subscribe('scoring', async (league, commits) => {
      if (league === 'ash') throw new Error(`Refusal ${++refusals}`);
      await received.receive(league, commits);
    });
    await transport.publish('ash', [commit('ash', 1)]);
    await until(() => refusals > 0);

    const others = ['brass', 'cinder', 'dusk', 'ember', 'flint', 'gale'];
    for (const position of [1, 2])
      for (const league of others) await transport.publish(league, [commit(league, position)]);
    await until(() => others.every((league) => received.of(league).at(-1)?.hash === commit(league, 2).hash));
    expect(transport.isConnected()).toBe(true);
  });

  it('stays in its group through a delivery that outlasts the session', async () => {
    const sessionTimeoutMs = 6000;
    const transport = open({ sessionTimeoutMs });
    const admin = await connected(kafka().admin());
    const members = async () =>
      (await admin.describeGroups([`${topic}.scoring`])).groups[0].members.map(({ memberId }) => memberId);
    const seen: string[][] = [];
    transport.subscribe('scoring', async () => {
      seen.push(await members());
      await pause(sessionTimeoutMs * 1.25);
      seen.push(await members());
    });
    await transport.publish('ash', [commit('ash', 1)]);

    await until(() => seen.length >= 2);
    expect(seen[0]).toHaveLength(1);
    expect(seen[1]).toEqual(seen[0]);
  });

  it('shares leagues between replicas, and moves them when one leaves', async () => {
    const replicas = [open(), open()].map((transport) => ({ transport, received: new Received() }));
    for (const { transport, received } of replicas) transport.subscribe('scoring', received.receive);
    await until(() => replicas.every(({ transport }) => transport.isConnected()));
    const leagues = ['ash', 'brass', 'cinder', 'dusk', 'ember', 'flint'];
    const [stays, leaves] = replicas;
    const takers = (league: string) => replicas.filter(({ received }) => received.of(league).length > 0);

    for (const league of leagues) await stays.transport.publish(league, [commit(league, 1)]);
    await until(() => leagues.every((league) => takers(league).length > 0));
    expect(leagues.map((league) => takers(league).length)).toEqual(leagues.map(() => 1));
    expect(new Set(leagues.flatMap(takers)).size).toBe(2);

    await leaves.transport.close();
    for (const league of leagues) await stays.transport.publish(league, [commit(league, 2)]);
    for (const league of leagues) await stays.received.upTo(league, commit(league, 2));
  });

  it('arms no timer on an idle connection, and still does for a request that waits', () => {
    const queue = new RequestQueue({});
    afterTest(() => queue.destroy());
    queue.scheduleCheckPendingRequests();
    expect(queue.throttleCheckTimeoutId).toBeNull();
    queue.pending.push({});
    queue.scheduleCheckPendingRequests();
    expect(queue.throttleCheckTimeoutId).not.toBeNull();
    queue.pending.pop();
  });
});
