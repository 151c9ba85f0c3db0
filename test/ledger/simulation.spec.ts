import { Refusal, Unavailable, type Blueprint, type Command, type Transport } from '@warledger/ledger';
import fc from 'fast-check';
import { change, newLeague, orderFor, statements, useLedgers, wholeLog } from './toy';

const { start, chronicle } = useLedgers();
const books = statements();
const till: Blueprint = { name: 'till', readModels: [books] };
const mirror: Blueprint = {
  name: 'mirror',
  listensTo: ['till'],
  readModels: [books],
  reaction: { to: ['Changed'], orders: ({ events: [{ data }] }: any) => [orderFor(data.id, data.by)] },
};

const request = fc.record({
  league: fc.nat(2),
  id: fc.constantFrom('a', 'b'),
  by: fc.integer({ min: -6, max: 5 }),
  replicas: fc.array(fc.nat(1), { minLength: 1, maxLength: 3 }),
});
const round = fc.record({
  requests: fc.array(request, { minLength: 5, maxLength: 12 }),
  restart: fc.constantFrom('nothing', 0, 1, 'mirror'),
});

it.each([1, 2])('counts each acknowledged command once through duplicates and restarts (seed %i)', async (seed) => {
  const rounds = fc.sample(round, { seed, numRuns: 15 });
  const leagues = [newLeague(), newLeague(), newLeague()];
  let publishes = 0;
  const medium = await chronicle(['till', 'mirror']);
  // Every fourth publish lands and is reported as failed, so it is sent again.
  const transport: Transport = Object.assign(Object.create(medium), {
    async publish(...batch: Parameters<Transport['publish']>) {
      await medium.publish(...batch);
      if (++publishes % 4 === 0) throw new Error('The acknowledgement was lost');
    },
  });
  const startMirror = async () => {
    const own = await chronicle(['till', 'mirror']);
    return { own, ledger: await start(mirror, { transport: own }) };
  };
  const tills = [await start(till, { transport }), await start(till, { transport })];
  let follower = await startMirror();

  const acknowledged = new Set<string>();
  async function send(command: Command, replica: number): Promise<void> {
    try {
      const { key, hash } = await tills[replica].execute(command);
      acknowledged.add(`${key} ${hash}`);
    } catch (error) {
      if (error instanceof Unavailable) return send(command, 1 - replica);
      if (!(error instanceof Refusal)) throw error;
    }
  }

  for (const [number, { requests, restart }] of rounds.entries()) {
    const sent = requests.flatMap(({ league, id, by, replicas }, index) =>
      replicas.map((replica) => send(change(leagues[league], by, `${number}.${index}`, id), replica)),
    );
    if (restart === 'mirror') {
      await Promise.all([follower.ledger.stop(), follower.own.close()]);
      follower = await startMirror();
    } else if (restart !== 'nothing') {
      await tills[restart].stop();
      tills[restart] = await start(till, { transport });
    }
    await Promise.all(sent);
  }

  const logs = await Promise.all(leagues.map((league) => wholeLog(tills[0], league)));
  expect(logs.flat().length).toBeGreaterThan(40);
  expect(logs.flatMap((log) => log.map(({ key, hash }) => `${key} ${hash}`)).sort()).toEqual([...acknowledged].sort());
  for (const [index, league] of leagues.entries()) {
    for (const ledger of [...tills, follower.ledger]) {
      expect(await ledger.catchUp(league, { till: logs[index].length }, 30_000)).toBe(true);
      for (const id of ['a', 'b']) {
        const changes = logs[index].flatMap(({ events: [{ data }] }) => (data.id === id ? [data.by] : []));
        expect((await ledger.read(books).get(league, id)) ?? []).toEqual(changes);
        changes.reduce((points, by) => (expect(points + by).toBeGreaterThanOrEqual(0), points + by), 0);
      }
    }
  }
  expect(await follower.ledger.inbox.parked()).toEqual([]);
});
