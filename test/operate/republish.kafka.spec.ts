import { Kafka, logLevel } from 'kafkajs';
import { audit } from '../../apps/cli/src/operate/audit';
import { allEvents } from '../chronicle/support';
import { serve, sharedServers, warledger } from '../cli/command-line';
import { temporaryFolder } from '../local-stack/support';
import { eventually, foundLeague, signUp, User } from '../support/warledger';
import { hostOf, useCollections } from './support';

jest.setTimeout(400_000);

const collection = useCollections();

it('moves a league from one process to Kafka in its order of record, and fills the topic again after a loss', async () => {
  const [data, env] = [temporaryFolder(), sharedServers()];
  const [host, topic] = [{ databasePrefix: env.WARLEDGER_DATABASE_PREFIX }, env.WARLEDGER_TOPIC];
  const kafka = new Kafka({ brokers: env.KAFKA_BROKERS.split(','), logLevel: logLevel.NOTHING });
  const admin = kafka.admin();
  const chronicled = async () =>
    (await collection(host, 'chronicle', 'inbox').find().sort({ sequence: 1 }).toArray()).map(({ hash }) => hash);
  async function published(groupId: string) {
    const offsets = await admin.fetchTopicOffsets(topic);
    const total = offsets.reduce((sum, { low, high }) => sum + Number(high) - Number(low), 0);
    const [consumer, hashes] = [
      kafka.consumer({ groupId: `${topic}.${groupId}`, maxWaitTimeInMs: 100 }),
      [] as string[],
    ];
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({ eachMessage: async ({ message }) => void hashes.push(String(message.headers!.hash)) });
    await eventually(() => expect(hashes.length).toBeGreaterThanOrEqual(total)).finally(() => consumer.disconnect());
    return hashes;
  }

  const alone = await serve(data, [], env);
  const founder = await signUp(alone.url, 'Olive');
  const { path } = await foundLeague(founder);
  const { id: forceId } = await founder.post(`${path}/forces`, { name: 'Ashen Host', faction: 'NECRONS' });
  const units = `${path}/forces/${forceId}/units`;
  const unit = (name: string) => ({ name, datasheet: 'Overlord', points: 85 });
  await founder.post(units, unit('Before'));
  await founder.post(units, unit('Also before'));
  const events = await allEvents(founder, path);
  await alone.ctrlC();

  const server = await serve(data, ['--kafka'], env);
  expect((await server.says(/Filling \S+ from the chronicle|Kafka cannot be reached.*/))[0]).toMatch(/^Filling/);
  const owner = new User(server.url, founder.headers);
  const cardNames = async () => (await owner.get(`${path}/cards/${forceId}`)).cards.map(({ name }: any) => name);
  await admin.connect();
  try {
    await owner.post(units, unit('Over Kafka'));
    const after = await allEvents(owner, path);
    expect(after.slice(0, events.length)).toEqual(events);
    expect((await owner.get(`${path}/events?after=${events.length}`)).events).toEqual(after.slice(events.length));
    // Once each and causes first: the relays did not send their logs from the beginning.
    expect(await published('moved')).toEqual(await chronicled());
    const idle = 'warledger_consumer_lag_commits{service="gateway",stage="transport"} 0';
    await eventually(async () => expect(await (await fetch(`${server.url}/metrics`)).text()).toContain(idle));

    // Kafka acknowledges a commit, and loses it with the rest before anybody has it.
    const others = ['gateway', 'chronicle', 'crusade-progression', 'battle-resolution', 'scoring'];
    const refuse = (validator: object) =>
      Promise.all(others.map((name) => collection(host, name, 'inbox').db.command({ collMod: 'inbox', validator })));
    await refuse({ never: true });
    const held = (await chronicled()).length;
    await new User(server.url, founder.headers).send('post', units, unit('Lost'));
    await eventually(async () => {
      const metrics = await (await fetch(`${server.url}/metrics`)).text();
      expect(metrics).toContain(idle.replace(/0$/, '1'));
    });
    await admin.deleteTopics({ topics: [topic] });
    await eventually(
      async () => expect((await admin.fetchTopicOffsets(topic)).every(({ high }) => high === '0')).toBe(true),
      60_000,
    );
    await refuse({});
    expect(await chronicled()).toHaveLength(held);

    const { code, stdout } = await warledger(['republish', '--json'], env).ended;
    expect([code, JSON.parse(stdout)]).toEqual([0, { topic, commits: held }]);
    await eventually(
      async () => expect(await cardNames()).toEqual(['Before', 'Also before', 'Over Kafka', 'Lost']),
      90_000,
    );
    await owner.post(units, unit('After'));
    expect((await allEvents(owner, path)).slice(0, after.length)).toEqual(after);
    expect([...new Set(await published('refilled'))]).toEqual(await chronicled());
    expect((await audit(hostOf(host))).faults).toEqual([]);
  } finally {
    await admin.disconnect();
  }
});
