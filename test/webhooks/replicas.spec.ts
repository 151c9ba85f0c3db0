import { hostInOneProcess } from '../../apps/cli/src/host/one-process';
import { Hooks } from '../../apps/chronicle/src/webhooks/hooks';
import { Outbound } from '../../apps/chronicle/src/webhooks/outbound';
import { allEvents } from '../chronicle/support';
import { eventually, foundLeague, mongoUri, useOwnWarledger, User } from '../support/warledger';
import { answer, useReceivers } from './receiver';

process.env.WARLEDGER_WEBHOOK_NETWORKS = '127.0.0.1';
const warledger = useOwnWarledger();
const startReceiver = useReceivers();
const chronicle = () => warledger.host.services.get('chronicle')!;

it('goes on after a restart, fires nothing in a rebuild, and delivers once from two replicas', async () => {
  const bot = await startReceiver();
  const owner = await warledger.signUp('Olive');
  const { path } = await foundLeague(owner);
  const announce = (user: User) => user.post(`${path}/announcements`, { text: 'Doors at seven' });
  const at = `${path}/webhooks/${(await owner.post(`${path}/webhooks`, { url: bot.url, after: 0 })).id}`;
  const caughtUp = () => eventually(async () => expect((await owner.get(at)).behind).toBe(0));
  await caughtUp();

  const refused: unknown[] = [];
  bot.reply = (response, request) => {
    refused.push(bot.requests.pop());
    answer(503)(response, request);
  };
  await announce(owner);
  await eventually(() => expect(refused).not.toEqual([]));
  await warledger.restart();
  bot.reply = answer(204);
  await caughtUp();
  await Promise.all([...warledger.host.services.values()].map(({ ledger }) => ledger.rebuild()));

  const replica = await hostInOneProcess({ mongoUri: mongoUri(), databasePrefix: warledger.databasePrefix });
  try {
    const contenders = [warledger.host, replica].map(({ services }) =>
      jest.spyOn(services.get('chronicle')!.app.get(Hooks), 'hold'),
    );
    // The first is kept waiting until the other replica has tried its luck.
    const waiting: (() => void)[] = [];
    bot.replies.push((response) => waiting.push(() => response.end()));
    await announce(owner);
    await eventually(() => expect(waiting).toHaveLength(1));
    const there = new User(replica.url, owner.headers);
    for (const user of [owner, there]) await user.patch(at, { name: 'Our bot' });
    await eventually(() => contenders.forEach((hold) => expect(hold).toHaveBeenCalled()));
    await Promise.all(contenders.flatMap((hold) => hold.mock.results.map(({ value }) => value)));
    waiting[0]();
    await Promise.all([owner, there, owner, there].map(announce));
    await caughtUp();
    expect(bot.events()).toEqual(await allEvents(owner, path));
  } finally {
    await replica.stop();
  }
});

it('reads only the start of an endless answer, and gives up on silence', async () => {
  const outbound = chronicle().app.get(Outbound);
  const endless = await startReceiver((response) => {
    const pour = () => response.write(Buffer.alloc(65_536, 'x'), (error) => error ?? pour());
    pour();
  });
  const { status, body } = await outbound.send({
    url: endless.url.replace('127.0.0.1', 'localhost'),
    headers: {},
    body: '{}',
  });
  expect([status, body.length]).toEqual([200, 16_384]);

  outbound.timeoutMs = 200;
  const silent = await startReceiver(() => {});
  expect((await outbound.send({ url: silent.url, headers: {}, body: '{}' })).fault).toBe('It did not answer in time.');
});
