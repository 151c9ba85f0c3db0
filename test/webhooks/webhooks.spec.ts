import { Webhook } from 'standardwebhooks';
import { useLeagues } from '../battle-resolution/support';
import { allEvents, download } from '../chronicle/support';
import { eventually, foundLeague } from '../support/warledger';
import { answer, useReceivers } from './receiver';

const { warledger, league } = useLeagues();
const startReceiver = useReceivers();
let l: Awaited<ReturnType<typeof league>>;
let hooks: string;

beforeAll(async () => {
  l = await league();
  hooks = `${l.path}/webhooks`;
});

const add = async (terms: object) => {
  const hook = await l.organiser.post(hooks, terms);
  return { ...hook, at: `${hooks}/${hook.id}` };
};
const reaches = (at: string, expected: object) =>
  eventually(async () => expect(await l.organiser.get(at)).toMatchObject(expected));

it('delivers the feed, signed and in order, through failures and beside an endpoint that hangs', async () => {
  const [elsewhere, hanging, picky] = await Promise.all([startReceiver(), startReceiver(() => {}), startReceiver()]);
  const bot = await startReceiver(answer(204), answer(307, { location: elsewhere.url }));
  const stuck = await add({ url: hanging.url, after: 0 });
  await eventually(() => expect(hanging.requests).toHaveLength(1));
  const hook = await add({ url: bot.url, after: 0 });
  await eventually(() => expect(bot.requests).not.toEqual([]));
  expect((await l.organiser.get(`${stuck.at}/deliveries`)).deliveries).toEqual([]);
  const filtered = await add({
    url: picky.url,
    types: ['warledger.SideFiled.v1', 'battleconfirmed'],
    forceId: l.b.forceId,
  });
  await l.conclude();
  await reaches(hook.at, { state: 'active', behind: 0 });
  await reaches(filtered.at, { behind: 0 });

  const events = await allEvents(l.organiser, l.path);
  const verified = bot.requests.map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers));
  expect(verified).toEqual([events[0], events[1], ...events.slice(1)]);
  expect(new Set(bot.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(events.length);
  expect(bot.requests[2].at - bot.requests[1].at).toBeGreaterThanOrEqual(1000);
  expect(elsewhere.requests).toEqual([]);
  expect(picky.types()).toEqual(['SideFiled', 'BattleConfirmed']);
  expect(picky.events()[0].data.forceId).toBe(l.b.forceId);

  const { deliveries } = await l.organiser.get(`${hook.at}/deliveries`);
  expect(deliveries.at(-2)).toMatchObject({ number: 2, status: 307, result: 'failed', events: { first: 2 } });
  expect(await l.organiser.post(`${hook.at}/deliveries/2/redelivery`)).toMatchObject({ result: 'delivered' });
  expect(bot.requests.at(-1)).toMatchObject({
    body: bot.requests[1].body,
    headers: { 'webhook-id': bot.requests[1].headers['webhook-id'] },
  });

  bot.requests.length = 0;
  for (const pass of [1, 2, 3]) {
    await l.organiser.patch(hook.at, { after: 0 });
    await reaches(hook.at, { behind: 0 });
    expect(bot.requests).toHaveLength(pass * events.length);
  }
  const log = (await l.organiser.get(`${hook.at}/deliveries`)).deliveries;
  expect([log.length, log[0].number]).toEqual([100, 4 * events.length + 2]);
  expect((await l.organiser.refused('post', `${hook.at}/deliveries/2/redelivery`)).code).toBe('delivery-not-found');

  for (const { at } of [stuck, filtered, hook]) await l.organiser.delete(at);
  expect(await l.organiser.get(hooks)).toEqual({ webhooks: [] });
  const { entries } = await warledger.stranger().get(`${l.path}/timeline?limit=1`);
  expect(entries[0].sentence).toBe('A webhook was disconnected.');
  const published = (await download(l.organiser, `${l.path}/archive`)) + JSON.stringify(log);
  expect(published).toContain(hook.id);
  expect(published).not.toMatch(/hush-hush|whsec_|127\.0\.0\.1/);
});

it('pings, and rotates a secret with an overlap that a retry does not end', async () => {
  const bot = await startReceiver();
  const { at, secret: first } = await add({ url: bot.url, types: ['SeasonClosed'] });
  const acceptedBy = async (secrets: string[]) => {
    expect(await l.organiser.post(`${at}/ping`)).toMatchObject({ trigger: 'ping', status: 204 });
    const { body, headers } = bot.requests.at(-1)!;
    return secrets.map((secret) => {
      try {
        return (new Webhook(secret).verify(body, headers) as any).type === 'warledger.Ping.v1';
      } catch {
        return false;
      }
    });
  };
  const rotate = async () =>
    (await l.organiser.send('post', `${at}/secret`, {}, { 'idempotency-key': 'r' })).body.secret;
  const second = await rotate();
  expect(await rotate()).toBe(second);
  expect(await acceptedBy([first, second])).toEqual([true, true]);
  const { secret: third } = await l.organiser.post(`${at}/secret`, { overlapHours: 0 });
  expect(await acceptedBy([first, second, third])).toEqual([false, false, true]);
  expect(JSON.stringify(await l.organiser.get(hooks))).not.toMatch(/hush-hush|whsec_/);
});

it('stops on 410, and resumes at another URL from where it stood', async () => {
  const [old, moved] = await Promise.all([startReceiver(answer(410)), startReceiver()]);
  const { at } = await add({ url: old.url });
  await reaches(at, { state: 'stopped', stopped: 'gone' });
  await l.organiser.post(`${l.path}/announcements`, { text: 'Doors at seven' });
  await l.organiser.patch(at, { url: moved.url, active: true });
  await reaches(at, { state: 'active', behind: 0 });
  expect([old.types(), moved.types()]).toEqual([['WebhookAdded'], ['WebhookAdded', 'AnnouncementMade']]);
  await l.organiser.delete(at);
});

it('sends nothing of a private league once its keeper has left, until another organiser takes over', async () => {
  const bot = await startReceiver();
  const { path, admit } = await foundLeague(l.organiser, { visibility: 'private' });
  const memberId = await admit(l.ana, 'organiser');
  const at = `${path}/webhooks/${(await l.ana.post(`${path}/webhooks`, { url: bot.url })).id}`;
  await reaches(at, { behind: 0 });
  await l.organiser.delete(`${path}/members/${memberId}`);
  await l.organiser.post(`${path}/announcements`, { text: 'Members only' });
  await reaches(at, { stopped: 'access-lost' });
  expect((await l.organiser.refused('post', `${at}/ping`)).status).toBe(409);
  expect(bot.types()).toEqual(['WebhookAdded']);
  await l.organiser.patch(at, { active: true });
  await eventually(() => expect(bot.types()).toEqual(['WebhookAdded', 'MemberLeft', 'AnnouncementMade']));
});

it('is for organisers of that league, adds once for one key, and names what it refuses', async () => {
  const { url, discordUrl } = await startReceiver();
  const post = async (body: object) => (await l.organiser.send('post', hooks, body, { 'idempotency-key': 'k' })).body;
  const { id, secret } = await post({ url });
  expect(await post({ url })).toMatchObject({ id, secret });
  expect((await post({ url, name: 'Another' })).code).toBe('idempotency-key-reused');
  expect((await l.ana.refused('get', hooks)).status).toBe(403);
  expect((await l.ana.refused('post', hooks, { url })).status).toBe(403);
  const other = await foundLeague(l.ana);
  for (const method of ['get', 'patch', 'delete'] as const) {
    expect((await l.ana.refused(method, `${other.path}/webhooks/${id}`)).code).toBe('webhook-not-found');
  }
  for (const [terms, code] of [
    [{ url: 'my bot' }, 'invalid-url'],
    [{ url, types: ['BattleWon'] }, 'unknown-event-type'],
    [{ url, after: 100_000 }, 'no-such-event'],
    [{ url, forceId: `force_${'0'.repeat(20)}` }, 'force-not-found'],
    [{ url: discordUrl, types: ['SideFiled'] }, 'wrong-webhook-kind'],
  ] as const) {
    expect((await l.organiser.refused('post', hooks, terms)).code).toBe(code);
  }
  await l.organiser.delete(`${hooks}/${id}`);
  expect((await post({ url })).code).toBe('webhook-conflict');

  const tries = Array.from({ length: 21 }, () =>
    l.ana.send('post', `${other.path}/webhooks`, { url, types: ['SideFiled'] }),
  );
  expect((await Promise.all(tries)).flatMap(({ body }) => body.code ?? [])).toEqual(['too-many-webhooks']);
});
