import type { Blueprint, Reaction } from '@warledger/ledger';
import { until } from '../local-stack/until';
import { chain, foreign, newLeague, orderFor, Outbox, statements, useLedgers, wholeLog, type Started } from './toy';

const { start } = useLedgers();
const heard = statements('heard');
const [league, other] = [newLeague(), newLeague()];
const copy: Reaction<any>['orders'] = ({ events }) => [orderFor('copy', events[0].data.by)];

function mirror(orders = copy): Blueprint {
  return { name: 'mirror', listensTo: ['till', 'bank'], lookups: [heard], reaction: { to: ['Changed'], orders } };
}

const reach = async (ledger: Started, name: string, till: number) =>
  expect(await ledger.catchUp(name, { till }, 30_000)).toBe(true);
const copied = async (ledger: Started, name: string) =>
  (await wholeLog(ledger, name)).map(({ events }) => events[0].data.by);

async function expectOthersToGoOn(ledger: Started) {
  await ledger.inbox.intake.receive(other, chain(other, 2));
  await reach(ledger, other, 2);
  expect(await copied(ledger, other)).toEqual([1, 2]);
}

async function expectResumed(ledger: Started) {
  await reach(ledger, league, 4);
  expect(await copied(ledger, league)).toEqual([1, 2, 3, 4]);
  expect(await ledger.read(heard).get(league, 'a')).toEqual([1, 2, 3, 4]);
  await until(async () => (await ledger.inbox.parked()).length === 0);
}

function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

const [one, two, three, four] = chain(league, 4);

it('drops duplicates, whichever replica they reach, and names the cause of each reaction', async () => {
  const replicas = [await start(mirror()), await start(mirror())];
  const deliveries = [[one, one, two], [two], [one, two, three], [three, four], [one]];
  for (const [index, commits] of deliveries.entries()) await replicas[index % 2].inbox.intake.receive(league, commits);
  await expectResumed(replicas[0]);
  expect((await wholeLog(replicas[0], league))[2]).toMatchObject({
    cause: { source: 'till', position: 3 },
    correlation: { source: 'till', position: 3 },
    actor: { accountId: 'ada' },
  });
});

it('answers no read, once started, until it has dealt with what its inbox held', async () => {
  const idle = await start(mirror());
  await idle.inbox.stop();
  await idle.inbox.intake.receive(league, [one, two]);

  const { open, opened } = gate();
  const ledger = await start(mirror(async (...cause) => (await opened, copy(...cause))));
  expect(await ledger.catchUp(league, {}, 50)).toBe(false);
  expect(await ledger.catchUp(other, {}, 30_000)).toBe(true);
  open();
  expect(await ledger.catchUp(league, {}, 30_000)).toBe(true);
  expect(await ledger.read(heard).get(league, 'a')).toEqual([1, 2]);
});

it('answers reads after a start in a league whose next commit keeps failing', async () => {
  const idle = await start(mirror());
  await idle.inbox.stop();
  await idle.inbox.intake.receive(league, [one]);

  const ledger = await start(mirror(() => [orderFor('copy', -1)]));
  expect(await ledger.catchUp(league, {}, 30_000)).toBe(true);
});

it('parks a league at a gap, across a restart, until the missing commit arrives', async () => {
  const before = await start(mirror());
  await before.inbox.intake.receive(league, [one, three]);
  await before.inbox.intake.receive(league, [four]);
  await before.stop();

  const ledger = await start(mirror());
  await expectOthersToGoOn(ledger);
  expect(await ledger.inbox.parked()).toMatchObject([{ league, reason: 'till.3 arrived before till.2', waiting: 2 }]);
  await reach(ledger, league, 1);
  expect(await ledger.catchUp(league, { till: 3 }, 50)).toBe(false);

  await ledger.inbox.intake.receive(league, [two]);
  await expectResumed(ledger);
});

it('holds an effect back until its cause has arrived', async () => {
  const ledger = await start(mirror());
  const events = [{ type: 'Changed', version: 1, data: { id: 'a', by: 50 } }];
  const effect = foreign(league, 1, undefined, { source: 'bank', events, cause: { source: 'till', position: 1 } });
  await ledger.inbox.intake.receive(league, [effect, one]);
  await ledger.catchUp(league, { bank: 1 }, 30_000);
  expect(await copied(ledger, league)).toEqual([1, 50]);
});

it.each([
  ['altered bytes', { ...two, body: two.body.replace('"by":2', '"by":9') }, 'does not match its hash'],
  ['a wrong previous hash', foreign(league, 2, three), 'till.2 does not carry the hash of the commit before it'],
  ['a second commit at one position', foreign(league, 1, undefined, { key: 'fork' }), 'till.1 arrived twice'],
])('parks a league at %s until an operator discards it', async (_name, damaged, reason) => {
  const ledger = await start(mirror());
  await ledger.inbox.intake.receive(league, [one, damaged, three, four, two]);
  await expectOthersToGoOn(ledger);
  await reach(ledger, league, 1);
  const [parked] = await ledger.inbox.parked();
  expect(parked).toMatchObject({ league, reason: expect.stringContaining(reason), waiting: 4 });
  expect(await copied(ledger, league)).toEqual([1]);

  await ledger.inbox.intake.discard(league, parked.arrivalId!);
  await expectResumed(ledger);
});

it('parks a league whose reaction is refused, and resumes with the release that mends it', async () => {
  const faulty = await start(
    mirror((commit, ledger) =>
      commit.league === league && commit.position === 2 ? [orderFor('copy', -99)] : copy(commit, ledger),
    ),
  );
  await faulty.inbox.intake.receive(league, [one, two, three, four]);
  await until(async () => (await faulty.inbox.parked()).length > 0);
  await expectOthersToGoOn(faulty);
  expect(await faulty.inbox.parked()).toMatchObject([{ league, reason: 'till.2: It has 1', waiting: 3 }]);
  expect(await copied(faulty, league)).toEqual([1]);
  await faulty.stop();
  await expectResumed(await start(mirror()));
});

it('parks a league whose lookup fails on a commit that it does not react to', async () => {
  const project = () => {
    throw new Error('No such field');
  };
  const ledger = await start({ ...mirror(), lookups: [{ ...heard, project }] });
  const quiet = foreign(league, 1, undefined, { events: [{ type: 'Noted', version: 1, data: {} }] });
  await ledger.inbox.intake.receive(league, [quiet, foreign(league, 2, quiet)]);
  await until(async () => (await ledger.inbox.parked()).length > 0, 10_000);
  expect(await ledger.inbox.parked()).toMatchObject([{ reason: expect.stringContaining('No such field') }]);
});

describe('a cause that is dealt with again', () => {
  /** Chooses its stream by what the lookup says, so later facts would lead to another commit. */
  const byLookup: Reaction<any>['orders'] = async (commit, ledger) => {
    const [changes] = await ledger.read(heard).find(commit.league);
    return [orderFor(`after-${changes.length}`, 1)];
  };
  const streams = async (ledger: Started) => (await wholeLog(ledger, league)).map(({ stream }) => stream);

  /** A replica that hangs as it comes to a commit, which to the others looks like a crash. */
  async function hangingAt(position: number) {
    const [arrived, released] = [gate(), gate()];
    const ledger = await start(
      mirror(async (commit, self) => {
        if (commit.position === position) await (arrived.open(), released.opened);
        return byLookup(commit, self);
      }),
    );
    await ledger.inbox.intake.receive(league, [one, two, three]);
    await arrived.opened;
    return () => (released.open(), ledger.stop());
  }

  it('keeps its recorded reaction, though the service would now decide otherwise', async () => {
    const before = await start(mirror());
    await before.inbox.intake.receive(league, [one]);
    await reach(before, league, 1);
    await before.stop();
    // As if it had crashed between the reaction and its note of progress.
    await before.database.collection('inbox.progress').deleteMany({});

    const ledger = await start(mirror(() => [orderFor('copy', 500)]));
    await reach(ledger, league, 1);
    expect(await copied(ledger, league)).toEqual([1]);
  });

  it("is not asked again, once a later one has changed what it read of the service's own state", async () => {
    const own = statements('own');
    const byOwnState: Reaction<any>['orders'] = async ({ league }, ledger) => {
      await ledger.foldOwnLog(league);
      const sizes = await ledger.read(own).find(league);
      return [orderFor(`beside-${sizes.length}`, 1)];
    };
    const [arrived, released] = [gate(), gate()];
    const hanging = mirror(async (commit, self) => {
      if (commit.position === 3) await (arrived.open(), released.opened);
      return byOwnState(commit, self);
    });
    const transport = Object.assign(new Outbox(), { isSole: () => true });
    const before = await start({ ...hanging, readModels: [own] }, { transport });
    await before.inbox.intake.receive(league, [one, two, three]);
    await arrived.opened;
    const stored = await before.database.collection<any>('inbox.progress').findOne({ _id: league });
    released.open();
    expect(stored).toMatchObject({ positions: { till: 2 } });
  });

  it.each([
    ['after a crash further on', 3],
    ['by a replica that another has overtaken', 1],
  ])('is not decided on later facts %s', async (_name, position) => {
    const release = await hangingAt(position);
    const ledger = await start(mirror(byLookup));
    await reach(ledger, league, 3);
    await release();
    expect(await streams(ledger)).toEqual(['purse/after-1', 'purse/after-2', 'purse/after-3']);
  });
});
