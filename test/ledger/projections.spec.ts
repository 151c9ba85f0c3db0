import { setImmediate as nextTurn } from 'node:timers/promises';
import { put, upsert, type Blueprint, type Projection, type Timer } from '@warledger/ledger';
import { until } from '../local-stack/until';
import {
  chain,
  change,
  foreign,
  newLeague,
  orderFor,
  outcomeOf,
  purse,
  statements,
  useLedgers,
  wholeLog,
  type Started,
} from './toy';

const { start } = useLedgers();
const [own, heard] = [statements(), statements('heard')];
const league = newLeague();
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
// `build` names the rebuild that wrote a row, so it alone differs.
const rows = ({ database }: Started, name: string) =>
  database
    .collection(name)
    .find({}, { projection: { build: 0 } })
    .sort({ _id: 1 })
    .toArray();

describe('a rebuild', () => {
  let reactions: number;
  beforeEach(() => void (reactions = 0));
  const mirror: Blueprint = {
    name: 'mirror',
    listensTo: ['till'],
    readModels: [own],
    lookups: [heard],
    reaction: { to: ['Changed'], orders: ({ position }) => (reactions++, [orderFor('a', position)]) },
  };

  it('gives the live documents again, mends damaged ones, and fires no reaction', async () => {
    const ledger = await start(mirror);
    for (const each of [league, newLeague()]) {
      await ledger.inbox.intake.receive(each, chain(each, 5));
      await ledger.catchUp(each, { till: 5 }, 30_000);
    }
    await ledger.save();
    const names = ['statements.v1', 'heard.v1'];
    const live = await Promise.all(names.map((name) => rows(ledger, name)));
    for (const name of names) await ledger.database.collection(name).updateMany({ league }, { $set: { value: [0] } });
    expect(await ledger.read(heard).find(league)).toEqual([[0]]);

    await ledger.rebuild();
    expect(await Promise.all(names.map((name) => rows(ledger, name)))).toEqual(live);
    expect(await ledger.read(own).get(league, 'a')).toEqual(upTo(5));
    expect(await ledger.read(heard).get(league, 'a')).toEqual(upTo(5));
    expect([reactions, (await wholeLog(ledger, league)).length]).toEqual([10, 5]);
  });

  it('loses and doubles nothing while two replicas write and fold', async () => {
    const replicas = [await start(mirror), await start(mirror)];
    const commits = chain(league, 2_000);
    let rebuilding = true;
    const rebuilds = (async () => {
      for (const index of [0, 1, 0]) await replicas[index].rebuild();
    })().finally(() => (rebuilding = false));
    let sent = 0;
    while (rebuilding || sent < 10) {
      const ledger = replicas[sent % 2];
      await ledger.inbox.intake.receive(league, [commits[sent++]]);
      await ledger.catchUp(league, { till: sent }, 30_000);
    }
    await rebuilds;

    for (const ledger of replicas) {
      await ledger.catchUp(league, { till: sent, mirror: sent }, 30_000);
      for (const projection of [own, heard]) expect(await ledger.read(projection).find(league)).toEqual([upTo(sent)]);
    }
    expect(await wholeLog(replicas[0], league)).toHaveLength(sent);
  });

  it('of a new version begins by itself, for read models and lookups alike', async () => {
    const before = await start(mirror);
    await before.inbox.intake.receive(league, chain(league, 3));
    await before.catchUp(league, { till: 3 }, 30_000);
    await before.stop();

    const next = [statements('statements', 2), statements('heard', 2)];
    const ledger = await start({ ...mirror, readModels: [next[0]], lookups: [next[1]] });
    for (const projection of next) {
      await until(async () => (await ledger.read(projection).find(league)).length > 0, 10_000);
      expect(await ledger.read(projection).find(league)).toEqual([[1, 2, 3]]);
    }
    expect(reactions).toBe(3);
  });
});

it("shows on one replica what was written on another, given the write's position", async () => {
  const till = { name: 'till', readModels: [own] };
  const [one, two] = [await start(till, { sweepMs: 3_600_000 }), await start(till, { sweepMs: 3_600_000 })];
  for (const by of upTo(4)) {
    const { position } = await one.execute(change(league, by));
    expect(await two.catchUp(league, { till: position }, 30_000)).toBe(true);
    expect(await two.read(own).get(league, 'a')).toEqual(upTo(by));
  }
  expect(await two.read(own).replay(league, 2)).toEqual(new Map([['a', [1, 2]]]));
  expect(await two.catchUp(league, { till: 5 }, 30_000)).toBe(false);
});

it('finds the documents of an old league again after many new ones, which it no longer asks about', async () => {
  const till = { name: 'till', readModels: [own] };
  const before = await start(till);
  await before.execute(change(league, 1, 'old', 'old'));
  await before.catchUp(league, {}, 30_000);
  await before.stop();

  const ledger = await start(till);
  for (const index of upTo(60)) {
    await ledger.execute(change(league, 1, `new-${index}`, `new-${index}`));
    await ledger.catchUp(league, {}, 30_000);
  }
  // A purse that was taken for a new one would be overdrawn.
  await ledger.execute(change(league, -1, 'spend', 'old'));
  await ledger.catchUp(league, {}, 30_000);
  expect(await ledger.read(own).get(league, 'old')).toEqual([1, -1]);
  expect(await ledger.read(own).find(league)).toHaveLength(61);
});

it('stores what was folded while a save was under way', async () => {
  const ledger = await start({ name: 'mirror', listensTo: ['till'], lookups: [heard] });
  let isSending = true;
  const saving = (async () => {
    while (isSending) await ledger.save().then(() => nextTurn());
  })();
  for (const [index, commit] of chain(league, 60).entries()) {
    await ledger.inbox.intake.receive(league, [commit]);
    await ledger.catchUp(league, { till: index + 1 }, 30_000);
  }
  isSending = false;
  await saving;
  await ledger.save();
  expect(await rows(ledger, 'heard.v1')).toMatchObject([{ sequence: 60 }, { sequence: 60, value: upTo(60) }]);
});

it('folds each change once after a crash that fell between two slices of a save', async () => {
  const mirror = { name: 'mirror', listensTo: ['till'], lookups: [heard] };
  const purses = upTo(50).map((index) => `purse-${index}`);
  const toAll = (by: number) => ({ events: purses.map((id) => ({ type: 'Changed', version: 1, data: { id, by } })) });
  const first = foreign(league, 1, undefined, toAll(1));
  const before = await start(mirror);
  await before.inbox.intake.receive(league, [first]);
  await before.catchUp(league, { till: 1 }, 30_000);
  await before.save();

  // What MongoDB holds when a second write begins is what a crash at that moment would leave.
  const writes: any[][] = [];
  before.client.on('commandStarted', ({ command }) => command.update === 'heard.v1' && writes.push(command.updates));
  const stored = await rows(before, 'heard.v1');
  await before.inbox.intake.receive(league, [foreign(league, 2, first, toAll(2))]);
  await before.read(heard).reach(league, 2);
  await before.read(heard).saveAll(true);
  await before.stop();
  expect(writes.length).toBeGreaterThan(1);
  const collection = before.database.collection<any>('heard.v1');
  await collection.deleteMany({});
  await collection.insertMany(stored);
  for (const { q, u } of writes[0]) await collection.replaceOne({ _id: q._id }, u);

  const ledger = await start(mirror);
  await ledger.catchUp(league, { till: 2 }, 30_000);
  expect(await ledger.read(heard).find(league)).toEqual(purses.map(() => [1, 2]));
});

describe('a read model that keeps the states of streams', () => {
  const balances: Projection<number, any> = {
    name: 'balances',
    version: 1,
    snapshotOf: purse.kind,
    project: (event) => [upsert(event.data.id, purse.initial, (points) => purse.evolve(points, event))],
  };
  const till = { name: 'till', readModels: [balances] };
  beforeEach(async () => {
    const before = await start(till);
    for (const by of [5, 3, 0]) await before.execute(change(league, by));
    await before.catchUp(league, {}, 30_000);
    await before.stop();
  });

  it('spares reading the commits that a document has folded', async () => {
    const ledger = await start(till);
    await ledger.catchUp(league, {}, 30_000);
    const read = jest.spyOn(ledger.codec, 'read');
    expect(await ledger.stateOf(purse, league, 'a')).toMatchObject({ state: 8, position: 3 });
    // The third changed nothing, so the document stayed at the second.
    expect(new Set(read.mock.calls.map(([{ sequence }]) => sequence))).toEqual(new Set([3]));
  });

  it('is folded on from, when it lags behind the log', async () => {
    const unfolded = await start({ name: 'till' });
    await unfolded.execute(change(league, -6));
    const ledger = await start(till);
    expect(await outcomeOf(ledger.execute(change(league, -3)))).toBe('too-few');
    expect(await outcomeOf(ledger.execute(change(league, -2)))).toBe('accepted');
  });

  it('is passed over for a moment before its own', async () => {
    expect(await (await start(till)).stateOf(purse, league, 'a', 1)).toMatchObject({ state: 5, position: 1 });
  });
});

describe('timers', () => {
  const due: Projection<{ id: string; dueAt: string }, any> = {
    name: 'due',
    version: 1,
    indexesAcrossLeagues: [{ dueAt: 1 }],
    project: ({ data: { id, dueAt } }) => [put(id, dueAt && { id, dueAt })],
  };
  const till = (order?: Timer<any>['order']): Blueprint => ({
    name: 'till',
    readModels: [due],
    timers: order && [{ projection: due, order }],
  });
  const set = (ledger: Started, id: string, dueAt: string) => ledger.execute(change(league, 0, id, id, { dueAt }));
  const fired = async (ledger: Started) =>
    (await wholeLog(ledger, league)).filter(({ actor }) => actor.accountId === null).map(({ stream }) => stream);

  it('fire once, after a restart and with two replicas sending them, and never early', async () => {
    const before = await start(till());
    await set(before, 'past', '2020-01-01T00:00:00.000Z');
    await set(before, 'future', '2999-01-01T00:00:00.000Z');
    await before.catchUp(league, {}, 30_000);
    await before.stop();

    let senders = 0;
    const together = till(async ({ id }) => {
      senders++;
      await until(() => senders >= 2);
      return orderFor(id, 1);
    });
    const replicas = await Promise.all([start(together), start(together)]);
    await until(() => senders >= 2);
    await Promise.all(replicas.map((ledger) => ledger.stop()));
    expect(await fired(before)).toEqual(['purse/past']);
  });

  it('fire on time when set after a quiet spell', async () => {
    const ledger = await start(till(({ id }) => orderFor(id, 1)));
    const dueAt = new Date(Date.now() + 2_000).toISOString();
    await set(ledger, 'soon', dueAt);
    // Well short of the 30 seconds for which an alarm with nothing due does not look again.
    await until(async () => (await fired(ledger)).length > 0, 20_000);
    expect((await wholeLog(ledger, league)).at(-1)!.at >= dueAt).toBe(true);
  });

  it('are not held up by a hundred earlier ones that keep being refused', async () => {
    const ledger = await start(till(({ id }) => orderFor(id, id === 'good' ? 1 : -1)));
    await Promise.all(upTo(110).map((index) => set(ledger, `stuck-${index}`, '2020-01-01T00:00:00.000Z')));
    await set(ledger, 'good', '2021-01-01T00:00:00.000Z');
    await until(async () => (await fired(ledger)).length > 0, 20_000);
    expect(await fired(ledger)).toEqual(['purse/good']);
  });
});
