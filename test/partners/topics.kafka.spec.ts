import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { promisify } from 'node:util';
import { Kafka as Binding } from 'cloudevents';
import {
  AclOperationTypes,
  AclPermissionTypes,
  AclResourceTypes,
  Kafka,
  logLevel,
  ResourcePatternTypes,
} from 'kafkajs';
import { findKafka } from '../../libs/local-stack/src/kafka/find-kafka';
import { allEvents, range } from '../chronicle/support';
import { serve, sharedServers } from '../cli/command-line';
import { afterTest, temporaryFolder } from '../local-stack/support';
import { eventually, foundLeague, signUp } from '../support/warledger';
import { kcatEnvironment } from './kcat';

jest.setTimeout(600_000);

const run = promisify(execFile);
const { WARLEDGER_TEST_KAFKA_BROKERS: brokers = '', WARLEDGER_TEST_KAFKA_PARTNERS: partnerBroker } = process.env;
const [partner, password] = [`partner-${randomUUID()}`, randomUUID()];

let env: NodeJS.ProcessEnv;

/** What `kafka-configs.sh` runs. */
async function addLogin() {
  const { java, classpath } = await findKafka();
  const user = ['--entity-type', 'users', '--entity-name', partner];
  const change = ['--alter', '--add-config', `SCRAM-SHA-512=[password=${password}]`];
  const tool = ['-XX:TieredStopAtLevel=1', '-cp', classpath, 'kafka.admin.ConfigCommand'];
  await run(java, [...tool, '--bootstrap-server', brokers, ...change, ...user]);
}

/** The grants of docs/kafka-topics.md. */
function grantsFor(topic: string) {
  const allow = { principal: `User:${partner}`, host: '*', permissionType: AclPermissionTypes.ALLOW };
  const reading = { ...allow, operation: AclOperationTypes.READ };
  const { LITERAL, PREFIXED } = ResourcePatternTypes;
  return [
    { ...reading, resourceType: AclResourceTypes.TOPIC, resourceName: topic, resourcePatternType: LITERAL },
    { ...reading, resourceType: AclResourceTypes.GROUP, resourceName: `${partner}.`, resourcePatternType: PREFIXED },
  ];
}

function kcat(...args: string[]) {
  const login = ['security.protocol=SASL_PLAINTEXT', 'sasl.mechanism=SCRAM-SHA-512', `sasl.username=${partner}`];
  const settings = [...login, `sasl.password=${password}`, 'auto.offset.reset=earliest', 'fetch.wait.max.ms=20'];
  const options = { env, timeout: 60_000, maxBuffer: 2 ** 26 };
  return run('kcat', ['-b', partnerBroker!, ...settings.flatMap((each) => ['-X', each]), ...args], options);
}

async function read(...args: string[]) {
  const lines = (await kcat('-e', '-J', ...args)).stdout.split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

const eventsIn = (records: any[]) => records.map(({ payload }) => JSON.parse(payload));

// A broker that KAFKA_BROKERS names has no listener for partners that we know of.
(partnerBroker ? it : it.skip)("lets a partner read one league's topic over SCRAM, and nothing else", async () => {
  const servers = sharedServers();
  env = await kcatEnvironment();
  const [{ url }] = await Promise.all([serve(temporaryFolder(), ['--kafka'], servers), addLogin()]);
  const admin = new Kafka({ brokers: brokers.split(','), logLevel: logLevel.NOTHING }).admin();
  await admin.connect();
  afterTest(() => admin.disconnect());

  const owner = await signUp(url, 'Olive');
  const [ours, theirs, silent] = [await foundLeague(owner), await foundLeague(owner), await foundLeague(owner)];
  const add = ({ path } = ours) => owner.post(`${path}/members`, { name: `Player ${randomUUID()}` });
  const turn = (enabled: boolean, { path } = ours) => owner.put(`${path}/kafka-topic`, { enabled });
  const filled = (published: number, { path } = ours): Promise<string> =>
    eventually(async () => {
      const progress = await owner.get(`${path}/events/topic`);
      expect(progress).toMatchObject({ published });
      return progress.topic;
    }, 60_000);

  // Founding records three events. Those from before the switch are published too.
  await Promise.all([turn(true), turn(true, theirs), ...range(1, 6).map(() => add())]);
  const [topic, otherTopic] = [await filled(10), await filled(4, theirs)];
  expect(topic).toBe(`${servers.WARLEDGER_DATABASE_PREFIX}.events.${ours.id}`);
  expect((await admin.listTopics()).join()).not.toContain(silent.id);
  await admin.createAcls({ acl: grantsFor(topic) });

  const inGroup = ['-G', `${partner}.standings`, topic];
  const records = await eventually(() => read(...inGroup));
  expect(eventsIn(records)).toEqual(await allEvents(owner, ours.path));
  const [{ key, payload, headers }] = records;
  const first = Binding.toEvent({ key, value: payload, headers: { [headers[0]]: headers[1] }, body: payload } as any);
  expect(first).toMatchObject({ type: 'warledger.LeagueCreated.v1', source: `/leagues/${ours.id}` });

  for (const denied of [servers.WARLEDGER_TOPIC, otherTopic]) {
    await expect(read('-C', '-t', denied)).rejects.toThrow('Topic authorization failed');
  }
  await expect(read('-G', `${servers.WARLEDGER_TOPIC}.scoring`, topic)).rejects.toThrow('Group authorization failed');
  const writing = kcat('-P', '-t', topic);
  writing.child.stdin!.end('{}\n');
  await expect(writing).rejects.toThrow('Topic authorization failed');
  expect(JSON.parse((await kcat('-L', '-J')).stdout).topics.map((each: any) => each.topic)).toEqual([topic]);

  // The group resumes where it stopped, and the topic ends with the event that turns it off.
  await add();
  await turn(false);
  await add();
  await filled(12);
  expect(eventsIn(await read(...inGroup))).toMatchObject([{ number: 11 }, { number: 12, data: { enabled: false } }]);

  // A topic that is lost is filled again from the beginning, and holds up no other meanwhile.
  await admin.deleteTopics({ topics: [topic] });
  await add(theirs);
  await filled(5, theirs);
  await turn(true);
  await filled(14);
  expect(eventsIn(await read('-C', '-t', topic))).toEqual(await allEvents(owner, ours.path));
});
