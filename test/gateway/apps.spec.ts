import { randomInt } from 'node:crypto';
import { mongo } from 'mongoose';
import { report, useLeagues } from '../battle-resolution/support';
import { mongoUri, PASSWORD, User } from '../support/warledger';

const { warledger, league } = useLeagues();
const newDiscordId = () => `80${randomInt(1e8, 1e9)}${randomInt(1e6, 1e7)}`;

let l: Awaited<ReturnType<typeof league>>;
beforeAll(async () => void (l = await league({ visibility: 'private' })));

async function addApp(more: object = {}) {
  const abilities = ['read', 'report-battles', 'manage-rosters'];
  const { id, key } = await l.organiser.post(`${l.path}/apps`, { name: 'Servo-skull', abilities, ...more });
  const headers = { authorization: `Bearer ${key}` };
  return {
    id,
    key,
    itself: new User(warledger.host.url, headers),
    actingFor: (whom: string) => new User(warledger.host.url, { ...headers, 'warledger-acting-for': whom }),
    consentOf: (memberId: string) => `${l.path}/apps/${id}/consents/${memberId}`,
  };
}

it('reports for a member who consents, is named for it, and cannot confirm for one who has not', async () => {
  const { a, b, ana, ben, organiser, path } = l;
  const [bot, discordId] = [await addApp(), newDiscordId()];
  const forAna = bot.actingFor(`discord:${discordId}`);
  const battle = l.played([60, 55], [report(a)]);
  const codeOf = async (user: User, ...request: Parameters<User['refused']>) => (await user.refused(...request)).code;

  expect(await codeOf(forAna, 'post', l.battles, battle)).toBe('consent-forbidden');
  expect(await codeOf(organiser, 'put', bot.consentOf(a.memberId), {})).toBe('member-forbidden');
  const { me } = await organiser.get(path);
  await Promise.all([ana.put(bot.consentOf(a.memberId), { discordId }), organiser.put(bot.consentOf(me.memberId))]);
  expect(await codeOf(ben, 'put', bot.consentOf(b.memberId), { discordId })).toBe('discord-id-conflict');
  expect(await codeOf(ben, 'delete', bot.consentOf(a.memberId))).toBe('member-forbidden');
  expect((await bot.itself.get('/app')).consents).toContainEqual(
    expect.objectContaining({ memberId: a.memberId, discordId }),
  );
  const listed = await ben.get(`${path}/apps`);
  expect(listed.apps).toMatchObject([{ id: bot.id, consents: [] }]);
  expect(JSON.stringify(await organiser.get(`${path}/apps`))).not.toContain(bot.key);

  // The member's own use of an idempotency key is none of the app's business.
  const once = { 'idempotency-key': 'message-1', prefer: 'wait=30' };
  await ana.send('patch', `${path}/forces/${a.forceId}`, { name: 'Cinder Host' }, once);
  const { id: battleId } = (await forAna.send('post', l.battles, battle, once)).body;
  expect((await forAna.send('post', l.battles, battle, once)).body.id).toBe(battleId);

  const at = `${l.battles}/${battleId}`;
  const [forBen, forOrganiser] = [bot.actingFor(b.memberId), bot.actingFor(me.memberId)];
  const bothSides = l.played([60, 55], [report(a), report(b)]);
  const attempts = [forBen, bot.itself, forAna, forOrganiser].flatMap((user) => [
    user.send('post', `${at}/confirmation`),
    user.send('post', `${at}/sides`, { forceId: b.forceId, report: report(b) }),
    user.send('post', l.battles, bothSides),
  ]);
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual(Array(12).fill(403));
  expect((await bot.itself.get(at)).result).toBeUndefined();

  await ben.put(bot.consentOf(b.memberId));
  expect((await forBen.post(`${at}/confirmation`)).events).toMatchObject([{ data: { by: 'opponent' } }]);
  await ben.delete(bot.consentOf(b.memberId));
  expect(await codeOf(forBen, 'get', at)).toBe('consent-forbidden');

  const app = { id: bot.id, name: 'Servo-skull' };
  const { entries } = await bot.itself.get(`${path}/timeline?limit=100`);
  const actorOf = (type: string) => entries.find((entry: { type: string }) => entry.type === type).actor;
  expect(actorOf('SideFiled')).toEqual({ memberId: a.memberId, automatic: false, app });
  expect(actorOf('BattleConfirmed')).toEqual({ memberId: b.memberId, automatic: false, app });
  expect(actorOf('ForceRenamed')).toEqual({ memberId: a.memberId, automatic: false });
  const { events } = await bot.itself.get(`${path}/events?limit=500`);
  expect(events.at(-1)).toMatchObject({ actor: b.memberId, appid: app.id, appname: app.name });

  const archive = await (await fetch(`${warledger.host.url}/api/v1${path}/archive`, organiser)).text();
  expect([archive.includes(bot.id), archive.includes(discordId)]).toEqual([true, false]);
});

it("stops a revoked key at once, an app's or a person's, and ends its stream before another event passes", async () => {
  const bot = await addApp({ abilities: ['read'] });
  const own = await l.ben.post('/me/api-keys', { name: 'Script' });
  const listen = (key: string) =>
    fetch(`${warledger.host.url}/api/v1${l.path}/events/stream?after=0`, {
      headers: { authorization: `Bearer ${key}` },
    });
  const heard = (await Promise.all([bot.key, own.key].map(listen))).map((stream) => stream.text());
  await Promise.all([l.organiser.delete(`${l.path}/apps/${bot.id}`), l.ben.delete(`/me/api-keys/${own.id}`)]);
  await l.ana.patch(`${l.path}/forces/${l.a.forceId}`, { name: 'Too Late' });
  expect(await bot.itself.refused('get', l.path)).toMatchObject({ status: 401, code: 'wrong-api-key' });
  for (const text of await Promise.all(heard)) {
    expect(text).toContain('Brass Court');
    expect(text).not.toContain('Too Late');
  }
});

it("answers 429 with Retry-After past an app's own rate", async () => {
  const [slow, other] = [await addApp({ requestsPerMinute: 3 }), await addApp()];
  const answers = await Promise.all([1, 2, 3, 4].map(() => slow.itself.send('get', l.path)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
  const seconds = Number(answers.find(({ status }) => status === 429)!.headers['retry-after']);
  expect(seconds > 30 && seconds <= 60).toBe(true);
  await other.itself.get(l.path);
});

it('acts for nobody who has left, and forgets the Discord id of an erased account', async () => {
  const [bot, discordId, dara] = [await addApp(), newDiscordId(), await warledger.signUp('Dara')];
  const { token } = await l.organiser.post(`${l.path}/invitations`, { role: 'player' });
  const { id: memberId } = await dara.post(`/invitations/${token}/accept`);
  await dara.put(bot.consentOf(memberId), { discordId });
  const forDara = bot.actingFor(`discord:${discordId}`);
  expect((await forDara.get(l.path)).me).toMatchObject({ memberId });

  await l.organiser.delete(`${l.path}/members/${memberId}`);
  expect(await forDara.refused('get', l.path)).toMatchObject({ code: 'consent-forbidden' });
  expect((await bot.itself.get('/app')).consents).toEqual([]);

  const client = await mongo.MongoClient.connect(mongoUri());
  const stored = async () => {
    const { databases } = await client
      .db()
      .admin()
      .listDatabases({ nameOnly: true, filter: { name: /-gateway$/ } });
    const counts = databases.map(({ name }) =>
      client.db(name).collection('consents').countDocuments({ appId: bot.id, discordId }),
    );
    return (await Promise.all(counts)).reduce((sum, count) => sum + count, 0);
  };
  try {
    expect(await stored()).toBe(1);
    await dara.post('/me/erase', { password: PASSWORD });
    expect(await stored()).toBe(0);
  } finally {
    await client.close();
  }
});
