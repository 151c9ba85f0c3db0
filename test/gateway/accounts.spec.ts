import { Runtime } from '@warledger/platform';
import { PASSWORD, User, useOwnWarledger } from '../support/warledger';

const warledger = useOwnWarledger();
const signIn = (email: string, password: string) => warledger.stranger().send('post', '/session', { email, password });
const withKey = (key: string) => new User(warledger.host.url, { authorization: `Bearer ${key}` });

it('keeps passwords, sessions and API keys only as hashes, each password with its own salt', async () => {
  const [ada] = await Promise.all(['Ada', 'Bram'].map(warledger.signUp));
  const { key } = await ada.post('/me/api-keys', { name: 'Scripts' });
  const { database } = warledger.host.services.get('gateway')!.app.get(Runtime);
  const collections = await database.collections();
  const stored = JSON.stringify(await Promise.all(collections.map((each) => each.find().toArray())));

  expect(stored).toContain(ada.account.email);
  for (const secret of [PASSWORD, key.slice(-20), ada.headers.cookie.slice(-20)]) expect(stored).not.toContain(secret);
  const hashes = stored.match(/scrypt\$32768\$8\$3\$[^"]+/g)!;
  expect(new Set(hashes).size).toBe(2);
  expect(JSON.stringify(await ada.get('/me/api-keys'))).not.toContain(key);
});

it('signs in whatever the letter case, and out for good', async () => {
  const { account } = await warledger.signUp('Ada');
  const [cookie] = (await signIn(account.email.toUpperCase(), PASSWORD)).headers['set-cookie'];
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const ada = new User(warledger.host.url, { cookie: cookie.split(';')[0] });
  expect(await ada.get('/me')).toEqual(account);
  await ada.delete('/session');
  expect(await ada.refused('get', '/me')).toMatchObject({ status: 401, code: 'not-signed-in' });
});

it('stops taking an API key once its holder, and nobody else, revokes it', async () => {
  const [ada, bram] = await Promise.all(['Ada', 'Bram'].map(warledger.signUp));
  const { id, key } = await ada.post('/me/api-keys', { name: 'Scripts' });
  expect((await bram.refused('delete', `/me/api-keys/${id}`)).status).toBe(404);
  expect(await withKey(key).get('/me')).toEqual(ada.account);
  await ada.delete(`/me/api-keys/${id}`);
  for (const token of [key, ada.headers.cookie.split('=')[1]]) {
    expect(await withKey(token).refused('get', '/me')).toMatchObject({ status: 401, code: 'wrong-api-key' });
  }
});

it('allows ten guesses at a password, even when they are sent together', async () => {
  const [ada, bram] = await Promise.all(['Ada', 'Bram'].map(warledger.signUp));
  const guesses = await Promise.all(Array.from({ length: 13 }, (_, n) => signIn(ada.account.email, `guess ${n}`)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429, 429]);
  const { body, headers } = await signIn(ada.account.email, PASSWORD);
  expect(body.code).toBe('too-many-attempts');
  expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  expect((await signIn(bram.account.email, PASSWORD)).status).toBe(201);
});

it("refuses another site's request that carries the cookie, but not one that carries a key", async () => {
  const ada = await warledger.signUp('Ada');
  const elsewhere = { origin: 'https://elsewhere.example' };
  const sites: Record<string, string>[] = [
    elsewhere,
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const headers of sites) {
    for (const path of ['/leagues', '/me/api-keys']) {
      expect((await ada.send('post', path, { name: 'Planted' }, headers)).body.code).toBe('cross-site-forbidden');
    }
  }
  expect((await ada.get('/me/leagues')).leagues).toEqual([]);
  expect((await ada.get('/me/api-keys')).keys).toEqual([]);

  const { status, body } = await ada.send('post', '/me/api-keys', { name: 'Mine' }, { origin: warledger.host.url });
  expect(status).toBe(201);
  expect((await withKey(body.key).send('post', '/leagues', { name: 'By key' }, elsewhere)).status).toBe(201);
});
