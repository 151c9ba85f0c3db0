import { deposit, sha256, type Decider } from '@warledger/ledger';
import { until } from '../local-stack/until';
import { change, newLeague, Outbox, outcomeOf, pointsOf, purse, useLedgers, wholeLog } from './toy';

const { start } = useLedgers();
const till = { name: 'till' };
const NEVER = 3_600_000;
const league = newLeague();

it('stores and publishes the very bytes that were hashed', async () => {
  const ledger = await start(till);
  const awkward = { gone: undefined, half: 'a\ud83d', link: { $id: 1, $ref: 'a.b', also: 2 } };
  const { hash } = await ledger.execute(change(league, 1, 'k', 'a', awkward));
  await ledger.stop();

  const { outbox } = await start(till, { transportName: 'another' });
  await until(() => outbox.of(league).length > 0);
  const { body } = outbox.of(league)[0];
  expect(sha256(body)).toBe(hash);
  expect(body).toContain(String.raw`{"by":1,"half":"a\ud83d","id":"a","link":{"$id":1,"$ref":"a.b","also":2}}`);
});

it('writes commands that wait together in one insert, across leagues', async () => {
  const ledger = await start(till);
  const inserts: number[] = [];
  ledger.client.on(
    'commandStarted',
    ({ command }) => command.insert === 'log' && inserts.push(command.documents.length),
  );
  const leagues = [newLeague(), newLeague(), newLeague()];
  await Promise.all(leagues.flatMap((each) => Array.from({ length: 40 }, () => ledger.execute(change(each, 1)))));
  expect(inserts).toEqual([120]);
  for (const each of leagues) expect(await wholeLog(ledger, each)).toHaveLength(40);
});

it('leaves no gap when a write fails in the middle of a batch', async () => {
  const ledger = await start(till);
  const other = newLeague();
  await ledger.execute(change(league, 1, 'first'));
  const batch = [change(league, 10), change(league, 1, 'first'), change(league, 100), change(other, 7)];
  const commits = await Promise.all(batch.map((command) => ledger.execute(command)));
  expect(commits.map(({ position }) => position)).toEqual([2, 1, 3, 1]);
  expect(await wholeLog(ledger, league)).toHaveLength(3);
  expect([await pointsOf(ledger, league), await pointsOf(ledger, other)]).toEqual([111, 7]);
});

it('answers the retry of an acknowledged command with its commit, though the rules would now refuse it', async () => {
  const [ledger, replica] = [await start(till), await start(till)];
  await ledger.execute(change(league, 1));
  const spent = await ledger.execute(change(league, -1, 'spend'));
  expect(await ledger.execute(change(league, -1, 'spend'))).toEqual(spent);
  expect(await replica.execute(change(league, -1, 'spend'))).toEqual(spent);
  expect(await replica.recall(change(league, -1, 'spend'))).toEqual(spent);
  expect(await outcomeOf(ledger.execute(change(league, -1, 'another')))).toBe('too-few');
  const reused = { ...change(league, 5, 'spend'), fingerprint: 'another request' };
  expect(await outcomeOf(ledger.execute(reused))).toBe('idempotency-key-reused');
  expect(await wholeLog(ledger, league)).toHaveLength(2);
});

it('counts once a command sent twice at once, to one replica and to two', async () => {
  const [one, two] = [await start(till), await start(till)];
  const commits = await Promise.all([one, one, two, two].map((ledger) => ledger.execute(change(league, 5, 'same'))));
  expect(new Set(commits.map(({ hash }) => hash)).size).toBe(1);
  expect(await pointsOf(one, league)).toBe(5);
});

it('spends the last point once when two replicas race for it', async () => {
  const replicas = [await start(till), await start(till)];
  for (let round = 0; round < 10; round++) {
    await replicas[round % 2].execute(change(league, 1));
    const outcomes = await Promise.all(replicas.map((ledger) => outcomeOf(ledger.execute(change(league, -1)))));
    expect(outcomes.sort()).toEqual(['accepted', 'too-few']);
  }
  expect(await wholeLog(replicas[0], league)).toHaveLength(20);
});

it('never refuses from a state that another replica has moved on from', async () => {
  const [one, two] = [await start(till), await start(till)];
  await one.execute(change(league, 1));
  await two.execute(change(league, 9));
  expect((await one.execute(change(league, -10))).position).toBe(3);
});

it('fails only the command at fault, and keeps nothing of it', async () => {
  const ledger = await start(till);
  const broken: Decider = {
    ...purse,
    evolve() {
      throw 'not even an Error';
    },
  };
  const [kept, lost] = [deposit('story', 'kept'), deposit('story', 'lost')];
  const commands = [
    { ...change(league, 1, 'story', 'a', { story: kept.digest }), deposits: [kept] },
    { ...change(league, 10), decider: broken },
    change(league, 100, 'huge', 'a', { text: 'x'.repeat(300 * 1024) }),
    { ...change(league, -5, 'refused', 'a', { story: lost.digest }), deposits: [lost] },
    change(league, 1000),
  ];
  const outcomes = await Promise.all(commands.map((command) => outcomeOf(ledger.execute(command))));
  expect(outcomes).toEqual(['accepted', 'Error', 'too-large', 'too-few', 'accepted']);
  expect(await pointsOf(ledger, league)).toBe(1001);
  expect([...(await ledger.vault.getMany(league, [kept.digest, lost.digest])).values()]).toEqual([kept]);
});

it('upcasts old events and inputs as it reads them, and leaves their bytes alone', async () => {
  const old = await start(till);
  const { hash } = await old.execute(change(league, 3));
  const inTenths = (data: any) => ({ ...data, by: data.by * 10 });
  const noted = (data: any) => ({ ...data, note: '' });
  const vocabulary = { events: { Changed: [inTenths, noted] }, inputs: { Change: [inTenths] } };
  const ledger = await start({ ...till, vocabulary });

  await ledger.execute(change(league, -25));
  expect(await pointsOf(ledger, league)).toBe(5);
  expect((await ledger.historyOf(purse, league, 'a'))[0]).toMatchObject({
    hash,
    input: { version: 2, data: { by: 30 } },
    events: [{ version: 3, data: { by: 30, note: '' } }],
  });
  const versions = (await wholeLog(ledger, league)).map(({ input, events }) => `${input.version} ${events[0].version}`);
  expect(versions).toEqual(['1 1', '2 3']);
  await expect(pointsOf(old, league)).rejects.toThrow('written by a later release');
});

it('answers every waiting command when it stops, and acknowledges only what it wrote', async () => {
  const ledger = await start(till);
  const outcomes = Array.from({ length: 600 }, () => outcomeOf(ledger.execute(change(league, 1))));
  await ledger.stop();
  const accepted = (await Promise.all(outcomes)).filter((outcome) => outcome === 'accepted');
  expect(new Set(await Promise.all(outcomes))).toEqual(new Set(['accepted', 'Unavailable']));
  expect(await wholeLog(ledger, league)).toHaveLength(accepted.length);
});

describe('the relay', () => {
  it('publishes, unasked, what was committed and never published before a crash', async () => {
    const crashed = await start(till, { sweepMs: NEVER });
    const hashes = [(await crashed.execute(change(league, 1))).hash];
    await until(() => crashed.outbox.of(league).length === 1);
    crashed.outbox.isDown = true;
    for (const by of [2, 3]) hashes.push((await crashed.execute(change(league, by))).hash);

    const { outbox } = await start(till, { sweepMs: NEVER });
    await until(() => outbox.hashes(league).includes(hashes[2]));
    expect(outbox.hashes(league)).toEqual(hashes);
  });

  it('goes on from its checkpoint, in order, once the transport is back', async () => {
    const transport = new Outbox();
    const before = await start(till, { transport });
    await before.execute(change(league, 1));
    await until(() => transport.of(league).length === 1);
    await before.stop();

    transport.isDown = true;
    const ledger = await start(till, { transport });
    for (const by of [2, 3]) await ledger.execute(change(league, by));
    transport.isDown = false;
    await until(() => transport.of(league).length >= 3);
    expect(transport.of(league).map(({ body }) => JSON.parse(body).position)).toEqual([1, 2, 3]);
  });
});
