import { request as send, STATUS_CODES } from 'node:http';
import { text } from 'node:stream/consumers';
import { POSITIONS_HEADER } from '@warledger/contracts';
import { PRINCIPAL_HEADER, principalSigner, SETTINGS } from '@warledger/platform';
import request from 'supertest';
import { foundLeague, useOwnWarledger, type User } from '../support/warledger';

const warledger = useOwnWarledger();
const MIB = 1024 * 1024;
let ada: User, league: Awaited<ReturnType<typeof foundLeague>>;
beforeAll(async () => {
  ada = await warledger.signUp('Ada');
  league = await foundLeague(ada, { name: 'Hidden Vigil' });
});

/** Sends the path and the bytes exactly as given, and checks that the answer is an RFC 9457 problem. */
function problem(method: string, path: string, body?: string | Buffer, more: object = {}) {
  const headers = { ...ada.headers, 'content-type': 'application/json', ...more };
  return new Promise<any>((resolve, reject) => {
    const pending = send(warledger.host.url, { method, path, headers, agent: false }, (response) => {
      const { statusCode: status = 0 } = response;
      text(response)
        .then((answer) => {
          expect(response.headers['content-type']).toMatch(/^application\/problem\+json/);
          const words = { code: expect.stringMatching(/^[a-z-]+$/), detail: expect.any(String) };
          expect(JSON.parse(answer)).toMatchObject({
            type: 'about:blank',
            title: STATUS_CODES[status],
            status,
            ...words,
          });
          return JSON.parse(answer);
        })
        .then(resolve, reject);
    });
    pending.on('error', reject).end(body);
  });
}

describe.each([
  ['the gateway', '/api/v1/me/api-keys'],
  ['a service behind it', '/api/v1/leagues'],
])('a body for %s', (_name, path) => {
  const named = (json: string) => `{"name":${json}}`;
  it.each<[string, string | Buffer, string]>([
    ['nests too deep', named('['.repeat(100_000) + ']'.repeat(100_000)), 'nests deeper than 32'],
    ['is not UTF-8', Buffer.from(named('"Vêspa"'), 'latin1'), 'not JSON in UTF-8'],
    ['is cut short', '{"name":', 'not JSON'],
    ['holds half a character', named('"\\ud83d"'), 'name holds a NUL or half of a character'],
    ['has a NUL in the name of a field', '{"a\\u0000":1}', 'holds a NUL'],
    ['sets a prototype', '{"__proto__":{"name":"x"}}', '__proto__ is not a known field'],
    ['is no object', '[]', 'must be a JSON object'],
  ])('is refused if it %s', async (_fault, body, detail) => {
    expect(await problem('POST', path, body)).toMatchObject({ status: 400, detail: expect.stringContaining(detail) });
  });

  it.each([
    ['stated', {}],
    ['not stated', { 'transfer-encoding': 'chunked' }],
    ['not stated, and it is not JSON', { 'transfer-encoding': 'chunked', 'content-type': 'text/plain' }],
  ])('is refused above 1 MiB when its length is %s', async (_how, headers) => {
    const refusal = await problem('POST', path, named(`"${'x'.repeat(MIB)}"`), headers);
    expect(refusal).toMatchObject({ status: 413, code: 'too-large', detail: expect.stringContaining('of 1 MiB') });
  });
});

it('names the limit, and blames no service, for a far larger body', async () => {
  for (let attempt = 0; attempt < 5; attempt++) {
    expect((await problem('POST', '/api/v1/leagues', Buffer.alloc(20 * MIB, ' '))).detail).toContain('of 1 MiB');
  }
  const stated = { 'content-length': 33 * MIB };
  expect((await problem('POST', '/api/v1/leagues', undefined, stated)).detail).toContain('of 32 MiB');
});

it.each<[number, string, string, object?]>([
  [404, 'GET', '/api/v1/nothing'],
  [404, 'PUT', '/api/v1/me'],
  [404, 'GET', '/api/v1/leagues/nowhere/members'],
  [404, 'GET', '/api/v1/leagues/LEAGUE/nothing'],
  [404, 'GET', '/api/v1/leagues/LEAGUE/members/a/b/c'],
  [404, 'GET', '/api/v1/leagues/%00'],
  [404, 'GET', '/api/docs/nothing.js'],
  [400, 'GET', '/api/v1/leagues/%E0%A4%A'],
  [400, 'GET', '/api/v1/leagues?limit=1&limit=2'],
  [400, 'POST', '/api/v1/leagues', { 'content-length': 'some' }],
  [415, 'POST', '/api/v1/me/api-keys', { 'content-type': 'not a type' }],
  [431, 'GET', '/api/v1/me', { padding: 'x'.repeat(20_000) }],
])('answers with a problem of status %i to %s %s', async (status, method, path, headers = {}) => {
  const body = method === 'GET' ? undefined : '{}';
  expect((await problem(method, path.replace('LEAGUE', league.id), body, headers)).status).toBe(status);
});

it('answers with a problem to a name far too long for any league', async () => {
  expect([404, 414]).toContain((await problem('GET', `/api/v1/leagues/${'x'.repeat(400)}`)).status);
});

it('takes no principal from outside, even one that is properly signed', async () => {
  const { secret } = warledger.host.services.get('league')!.app.get(SETTINGS);
  const owner = { account: ada.account, league: { id: league.id, role: 'owner' as const }, internal: true as const };
  const ask = (url: string, path: string, token: string) =>
    request(url)
      .get(path)
      .set({ [PRINCIPAL_HEADER]: token, [POSITIONS_HEADER]: `${league.id}~league.1` })
      .then(({ status }) => status);
  const [path, behind] = [`/api/v1${league.path}/members`, warledger.host.services.get('league')!.url];
  const signed = principalSigner(secret);

  expect(await ask(behind, path, signed(owner, 'league'))).toBe(200);
  expect(await ask(behind, path, signed(owner, 'roster'))).toBe(401);
  expect(await ask(behind, path, principalSigner('x'.repeat(64))(owner, 'league'))).toBe(401);
  expect(await ask(warledger.host.url, path, signed(owner, 'league'))).toBe(404);
  expect(await ask(warledger.host.url, '/internal/parked', signed(owner, 'gateway'))).toBe(404);
  expect((await problem('GET', `${path}/../../../../../internal/parked`)).status).toBe(404);
});

it('serves metrics by route, which name no league', async () => {
  for (const name of [league.id, league.slug]) await ada.get(`/leagues/${name}/members`);
  await ada.refused('get', `/no-route/${league.slug}`);
  const metrics = (await request(warledger.host.url).get('/metrics').expect(200)).text;
  const counts = metrics.split('\n').filter((line) => line.startsWith('warledger_http_request_duration_seconds_count'));
  for (const service of ['gateway', 'league']) {
    const own = counts.filter((line) => line.includes(`service="${service}"`));
    expect(own).toContainEqual(expect.stringContaining('route="/api/v1/leagues/:league/members"'));
  }
  expect(metrics).toContain('process_resident_memory_bytes');
  expect(metrics).not.toMatch(/league_[0-9a-f]{20}|hidden.vigil/i);

  const behind = await request(warledger.host.services.get('league')!.url).get('/metrics').expect(200);
  expect(new Set(behind.text.match(/service="[^"]+"/g))).toEqual(new Set(['service="league"']));
});
