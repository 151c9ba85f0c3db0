import { createClient, ProblemError, Unreachable, type ClientOptions } from '@warledger/client';
import { freePort } from '@warledger/local-stack';
import { useWarledger } from '../support/warledger';

const warledger = useWarledger();
const MEMBERS = '/api/v1/leagues/{league}/members';
let apiKey: string;

beforeAll(async () => {
  apiKey = (await (await warledger.signUp('Olive')).post('/me/api-keys', { name: 'Tests' })).key;
});

/** A client in a league of its own. `meddle` stands between it and the server from then on. */
async function setUp(meddle: (request: Request, count: number) => Promise<Response>, options: ClientOptions = {}) {
  const base = { baseUrl: warledger.host.url, apiKey };
  const direct = createClient({ ...base, wait: 30 });
  const { id } = await direct.post('/api/v1/leagues', { body: { name: 'Test League' } });
  const params = { path: { league: id } };
  const sent: Request[] = [];
  const client = createClient({ ...base, ...options, fetch: (request) => meddle(request, sent.push(request)) });
  const add = (name: string, init = {}) => client.post(MEMBERS, { params, body: { name }, ...init });
  const names = async () => (await direct.get(MEMBERS, { params })).members.map(({ name }) => name);
  return { id, client, params, sent, add, names };
}

const untouched = (request: Request) => fetch(request);

it('carries the positions of its writes, so that the next read shows them', async () => {
  const { id, client, params, sent, add } = await setUp(untouched);
  await add('Ada');
  expect((await client.get(MEMBERS, { params })).members.map(({ name }) => name)).toEqual(['Ada', 'Olive']);
  expect(sent.map(({ headers }) => headers.get('warledger-positions'))).toEqual([null, `${id}~league.2`]);
});

it.each([
  ['the connection dies', () => Promise.reject(new TypeError('fetch failed'))],
  ['the answer is a 503', async () => new Response('', { status: 503 })],
  [
    'the answer breaks off',
    async () => {
      const body = new ReadableStream({ pull: (stream) => stream.error(new TypeError('terminated')) });
      return new Response(body, { status: 201, headers: { 'content-type': 'application/json' } });
    },
  ],
])('counts a write once when it lands and %s', async (_, lose) => {
  const { sent, add, names } = await setUp(async (request, count) => {
    const response = await fetch(request);
    return count < 3 ? lose() : response;
  });
  await add('Ada');
  expect(sent).toHaveLength(3);
  expect(await names()).toEqual(['Ada', 'Olive']);
});

it("gives each write a key of its own, unless it has the caller's", async () => {
  const { add, names } = await setUp(untouched);
  const mine = { headers: { 'Idempotency-Key': 'mine' } };
  expect(await add('Ada', mine)).toEqual(await add('Ada', mine));
  await add('Bo');
  await add('Bo');
  expect(await names()).toEqual(['Ada', 'Bo', 'Bo', 'Olive']);
});

it('waits for consequences when asked to', async () => {
  const { client, params } = await setUp(untouched, { wait: 20 });
  const { response } = await client.POST(MEMBERS, { params, body: { name: 'Ada' } });
  expect(response.headers.get('preference-applied')).toBe('wait=20');
});

it('throws a problem as a typed error, without trying again', async () => {
  const { sent, add } = await setUp(untouched);
  const error = await add('').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  expect(error).toMatchObject({ status: 400, code: 'invalid-request', problem: { errors: [{ field: 'name' }] } });
  expect(sent).toHaveLength(1);
});

it('waits out a short rate limit, and throws a long one', async () => {
  const limited = (seconds: string) => new Response('', { status: 429, headers: { 'retry-after': seconds } });
  const { sent, add, names } = await setUp(async (request, count) =>
    count === 2 ? fetch(request) : limited(count === 1 ? '1' : '60'),
  );
  await add('Ada');
  await expect(add('Bo')).rejects.toMatchObject({ status: 429 });
  expect([sent.length, await names()]).toEqual([3, ['Ada', 'Olive']]);
});

it("gives up after its attempts, and makes a problem of a proxy's page", async () => {
  const page = async () => new Response('<h1>Down</h1>', { status: 502, statusText: 'Bad Gateway' });
  const { sent, add } = await setUp(page, { attempts: 2 });
  await expect(add('Ada')).rejects.toMatchObject({ status: 502, message: 'The server answered 502 Bad Gateway.' });
  expect(sent).toHaveLength(2);
});

it('gives back the key of a write that got no answer', async () => {
  const { sent, add } = await setUp(untouched, { baseUrl: `http://127.0.0.1:${await freePort()}`, attempts: 2 });
  const error = await add('Ada').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Unreachable);
  expect(sent.map(({ headers }) => headers.get('idempotency-key'))).toEqual(Array(2).fill(error.idempotencyKey));
});

it('stops trying when the caller aborts', async () => {
  const controller = new AbortController();
  const { add, names } = await setUp(async (request, count) => {
    if (count > 1) return fetch(request);
    controller.abort();
    return new Response('', { status: 503 });
  });
  await expect(add('Ada', { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  expect(await names()).toEqual(['Olive']);
});
