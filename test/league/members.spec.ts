import request from 'supertest';
import { foundLeague, useOwnWarledger, type User } from '../support/warledger';

const warledger = useOwnWarledger();
let owner: User, ada: User, bram: User;

beforeAll(async () => {
  [owner, ada, bram] = await Promise.all(['Warden', 'Ada of Ash', 'Bram the Bold'].map(warledger.signUp));
});

const roles = async (path: string) =>
  (await owner.get(`${path}/members`)).members.filter((m: any) => !m.left).map((m: any) => `${m.name}: ${m.role}`);

it('founds a league with an owner and a first season, readable at once by its slug', async () => {
  const { status, body } = await owner.send('post', '/leagues', { name: 'Fåll of Vêspa' });
  expect([status, body.slug]).toEqual([201, 'fall-of-vespa']);
  expect(await owner.get('/leagues/fall-of-vespa')).toMatchObject({
    visibility: 'private',
    confirmationHours: 72,
    me: { role: 'owner' },
    seasons: [{ name: 'Season 1' }],
  });
});

it('founds one league when the request is sent twice at once', async () => {
  const send = (name: string) => owner.send('post', '/leagues', { name }, { 'idempotency-key': 'twice' });
  const [first, second] = await Promise.all([send('Twice'), send('Twice')]);
  expect(second.body).toEqual(first.body);
  expect((await owner.get('/me/leagues')).leagues.filter((l: any) => l.name === 'Twice')).toHaveLength(1);
  expect((await send('Thrice')).body.code).toBe('idempotency-key-reused');
});

it('answers outsiders of a private league as if it did not exist', async () => {
  const league = await foundLeague(owner);
  const missing = await ada.refused('get', '/leagues/no-such-league');
  for (const user of [ada, warledger.stranger()]) {
    for (const path of [league.path, `/leagues/${league.slug}`, `${league.path}/members`]) {
      expect(await user.refused('get', path)).toEqual(missing);
    }
  }
  await owner.patch(league.path, { visibility: 'public' });
  expect((await warledger.stranger().get(league.path)).me).toBeUndefined();
  expect((await ada.refused('post', `${league.path}/seasons`, { name: 'Mine' })).status).toBe(403);
});

it('admits by link once, however many times it is clicked', async () => {
  const { path } = await foundLeague(owner);
  const { token } = await owner.post(`${path}/invitations`, { maxUses: 1 });
  expect((await warledger.stranger().get(`/invitations/${token}`)).league.name).toBe('Test League');
  const forged = token.replace(/.$/, (last: string) => (last === '0' ? '1' : '0'));
  expect((await bram.refused('post', `/invitations/${forged}/accept`)).status).toBe(404);

  const answers = await Promise.all([1, 2].map(() => ada.send('post', `/invitations/${token}/accept`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
  expect((await ada.get(path)).me.role).toBe('player');
  expect((await bram.refused('post', `/invitations/${token}/accept`)).code).toBe('invitation-used');
});

it('stops admitting by a revoked link', async () => {
  const { path } = await foundLeague(owner);
  const { id, token } = await owner.post(`${path}/invitations`);
  expect((await owner.get(`${path}/invitations`)).invitations).toMatchObject([{ token }]);
  await owner.delete(`${path}/invitations/${id}`);
  expect((await ada.refused('post', `/invitations/${token}/accept`)).code).toBe('invitation-revoked');
});

it('lets a player without an account claim their membership', async () => {
  const { path } = await foundLeague(owner);
  const { id: memberId } = await owner.post(`${path}/members`, { name: 'Paper Pete' });
  const { token } = await owner.post(`${path}/invitations`, { memberId });
  await ada.post(`/invitations/${token}/accept`);
  expect((await ada.get(path)).me.memberId).toBe(memberId);
  expect((await bram.refused('post', `/invitations/${token}/accept`)).code).toBe('claim-conflict');
  expect((await owner.get(`${path}/invitations`)).invitations).toEqual([]);
});

it('keeps exactly one owner, and lets only the owner set roles', async () => {
  const { path, admit } = await foundLeague(owner);
  const [adaId, bramId] = [await admit(ada, 'organiser'), await admit(bram)];
  const ownerId = (await owner.get(path)).me.memberId;
  expect((await ada.refused('put', `${path}/members/${bramId}/role`, { role: 'organiser' })).status).toBe(403);
  expect((await bram.refused('delete', `${path}/members/${adaId}`)).status).toBe(403);
  expect((await owner.refused('delete', `${path}/members/${ownerId}`)).code).toBe('owner-needed');

  await ada.delete(`${path}/members/${bramId}`);
  expect((await bram.refused('get', path)).status).toBe(404);
  await owner.put(`${path}/members/${adaId}/role`, { role: 'owner' });
  expect(await roles(path)).toEqual(['Ada of Ash: owner', 'Warden: organiser']);
  expect(await admit(bram)).toBe(bramId);
});

it('names the field at fault', async () => {
  const problem = await owner.refused('post', '/leagues', { name: ' ', timeZone: 'Mars/Olympus', colour: 'red' });
  expect(problem.errors.map((e: any) => e.field).sort()).toEqual(['colour', 'name', 'timeZone']);
});

it('refuses a request that did not come through the gateway', async () => {
  const { path } = await foundLeague(owner, { visibility: 'public' });
  await request(warledger.host.services.get('league')!.url).get(`/api/v1${path}`).expect(401);
  await request(warledger.host.url).get('/internal/parked').expect(404);
});

it('describes the routes of every service in one document', async () => {
  const { body } = await request(warledger.host.url).get('/api/openapi.json').expect(200);
  expect(body.paths['/api/v1/leagues']).toMatchObject({
    get: { 'x-access': 'anyone' },
    post: { 'x-access': 'account' },
  });
  expect(body.components.schemas.NewLeague.required).toEqual(['name']);
});
