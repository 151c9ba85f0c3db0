import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startReplicaSet, type ReplicaSet } from '@warledger/local-stack';
import { mongo } from 'mongoose';
import { pino } from 'pino';
import { until } from '../local-stack/until';
import { change, newLeague, outcomeOf, pointsOf, statements, useLedgers, wholeLog, type Started } from './toy';

const dataDir = mkdtempSync(join(tmpdir(), 'warledger-failover-'));
let set: ReplicaSet;
beforeAll(async () => {
  set = await startReplicaSet({ dataDir, members: 3, testCommands: true });
  // A busy machine must not call an election: a member whose replication is stopped could win it and never take over.
  await until(async () => {
    const primary = await set.primary();
    const { config } = await administer(primary, { replSetGetConfig: 1 });
    const settings = { ...config.settings, electionTimeoutMillis: NEVER };
    return succeeds(administer(primary, { replSetReconfig: { ...config, version: config.version + 1, settings } }));
  });
});
afterAll(async () => {
  await set?.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

const { start } = useLedgers(() => set.uri);
const till = { name: 'till' };
const NEVER = 3_600_000;

async function administer({ uri }: { uri: string }, command: object) {
  const client = await mongo.MongoClient.connect(uri);
  return client
    .db('admin')
    .command(command)
    .finally(() => client.close());
}

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    () => false,
  );

const failPoint = (member: { uri: string }, name: string, mode: unknown, data: object = {}) =>
  administer(member, { configureFailPoint: name, mode, data });

const failInserts = async ({ appName }: Started, times: number, how: object) =>
  failPoint(await set.primary(), 'failCommand', { times }, { failCommands: ['insert'], appName, ...how });

it('acknowledges and publishes, once, a write that landed though MongoDB reported a failure', async () => {
  const [ledger, league] = [await start(till, { sweepMs: NEVER }), newLeague()];
  await ledger.execute(change(league, 1));
  await failInserts(ledger, 1, { writeConcernError: { code: 64, errmsg: 'waiting for replication timed out' } });
  const { hash } = await ledger.execute(change(league, -1));
  expect((await wholeLog(ledger, league))[1].hash).toBe(hash);
  await until(() => ledger.outbox.hashes(league).includes(hash), 10_000);
  expect(await outcomeOf(ledger.execute(change(league, -1)))).toBe('too-few');
});

it('writes again, once, what a broken connection lost', async () => {
  const [ledger, league] = [await start(till), newLeague()];
  await failInserts(ledger, 3, { closeConnection: true });
  await Promise.all([1, 10, 100].map((by) => ledger.execute(change(league, by))));
  expect(await wholeLog(ledger, league)).toHaveLength(3);
  expect(await pointsOf(ledger, league)).toBe(111);
});

it('neither acknowledges, publishes nor refuses on what only a doomed primary holds', async () => {
  const [lost, kept, folded] = [newLeague(), newLeague(), newLeague()];
  let mayFold = false;
  const plain = statements();
  const held: typeof plain = {
    ...plain,
    project(event) {
      if (!mayFold) throw new Error('Not yet');
      return plain.project(event);
    },
  };
  const warnings: string[] = [];
  const logger = pino({ level: 'warn' }, { write: (line) => void warnings.push(line) });
  const crashing = await start(till, { writeTimeoutMs: 3_000 });
  const surviving = await start(till, { writeTimeoutMs: 60_000, logger });
  const watching = await start({ ...till, readModels: [held] }, { transportName: 'watching', writeTimeoutMs: 3_000 });
  for (const league of [lost, kept, folded]) await surviving.execute(change(league, 1));

  const primary = await set.primary();
  const secondaries = set.members.filter((member) => member !== primary);
  for (const member of secondaries) await failPoint(member, 'stopReplProducer', 'alwaysOn');

  // The primary takes both commits and a fold, and no other member hears of them.
  const inDoubt = outcomeOf(crashing.execute(change(lost, 10)));
  let answered = false;
  const patient = surviving.execute(change(kept, 10)).finally(() => (answered = true));
  await until(async () => (await wholeLog(watching, lost)).length + (await wholeLog(watching, kept)).length === 4);
  const doomed = (await wholeLog(watching, lost))[1].hash;
  const crashed = crashing.stop();
  mayFold = true;
  await watching.catchUp(folded, { till: 1 }, 10_000);
  expect(await watching.read(held).find(folded)).toEqual([[1]]);

  const refusals = [lost, folded].map((league) => outcomeOf(watching.execute(change(league, -50))));
  expect(await Promise.all([inDoubt, ...refusals])).toEqual(['Unavailable', 'Unavailable', 'Unavailable']);
  await crashed;
  // By now MongoDB has counted the insert, and given up waiting for a majority.
  await until(() => answered || warnings.length > 0);
  expect(answered).toBe(false);

  await primary.kill();
  for (const member of secondaries) await failPoint(member, 'stopReplProducer', 'off');
  // Only one that is as far on as the other can win its vote.
  const stepUp = (member: { uri: string }) => succeeds(administer(member, { replSetStepUp: 1 }));
  await until(async () => (await stepUp(secondaries[0])) || stepUp(secondaries[1]));

  const { hash } = await patient;
  expect((await wholeLog(surviving, kept)).slice(1)).toMatchObject([{ hash }]);
  expect(await wholeLog(surviving, lost)).toHaveLength(1);
  const successor = await surviving.execute(change(lost, 200));
  expect(watching.outbox.hashes(lost)).not.toContain(doomed);
  await until(() => watching.outbox.hashes(lost).includes(successor.hash));
  expect(watching.outbox.hashes(lost)).toEqual((await wholeLog(surviving, lost)).map((commit) => commit.hash));

  await watching.catchUp(folded, { till: 1 }, 10_000);
  expect(await watching.read(held).find(folded)).toEqual([[1]]);
});
