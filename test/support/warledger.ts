import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { POSITIONS_HEADER, readPositions, writePositions } from '@warledger/contracts';
import request from 'supertest';
import type { Host, HostOptions } from '../../apps/cli/src/host/one-process';
import { PASSWORD } from './quick-passwords';

export const mongoUri = () => process.env.WARLEDGER_TEST_MONGODB_URI!;
export const newDatabasePrefix = () => `t${randomUUID().slice(0, 8)}`;
export { PASSWORD };

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Headers = Record<string, string>;

/** Somebody using the API. Like the client library, they carry the positions of their own writes. */
export class User {
  positions = '';

  constructor(
    readonly url: string,
    readonly headers: Headers = {},
    readonly account: { id: string; email: string; name: string } = { id: '', email: '', name: '' },
  ) {}

  /** The whole response, whatever its status. The path follows `/api/v1`. */
  async send(method: Method, path: string, body?: object | string, headers: Headers = {}) {
    const pending = request(this.url)[method](`/api/v1${path}`);
    if (Buffer.isBuffer(body)) pending.type('application/octet-stream');
    const response = await pending.set({ ...this.headers, [POSITIONS_HEADER]: this.positions, ...headers }).send(body);
    this.positions = writePositions(readPositions(this.positions, response.headers[POSITIONS_HEADER]));
    return response;
  }

  get = (path: string) => this.succeed('get', path);
  post = (path: string, body?: object) => this.succeed('post', path, body);
  put = (path: string, body?: object) => this.succeed('put', path, body);
  patch = (path: string, body?: object) => this.succeed('patch', path, body);
  delete = (path: string) => this.succeed('delete', path);

  /** The problem that a request is answered with. Fails if it succeeds. */
  async refused(method: Method, path: string, body?: object) {
    const response = await this.send(method, path, body);
    if (response.status < 400) throw new Error(`${method} ${path} was not refused: ${response.text}`);
    return response.body;
  }

  /** The body of a request that must succeed. A write waits for its consequences, so that all users then see them. */
  private async succeed(method: Method, path: string, body?: object): Promise<any> {
    const response = await this.send(method, path, body, { prefer: 'wait=30' });
    if (response.status > 201) throw new Error(`${method} ${path} answered ${response.status}: ${response.text}`);
    return response.body;
  }
}

/** People claim different addresses, or the run's sign-ups would add up to the limit for one. */
export async function signUp(url: string, name: string) {
  const email = `${randomUUID()}@example.test`;
  const response = await request(url)
    .post('/api/v1/accounts')
    .set('x-forwarded-for', `192.0.2.${randomInt(256)}`)
    .send({ email, name, password: PASSWORD })
    .expect(201);
  const cookie = [response.headers['set-cookie']].flat().map((line) => line.split(';')[0]);
  return new User(url, { cookie: cookie.join('; ') }, response.body);
}

/** Founds a league. `path` prefixes its routes, and `admit` brings a user in by link and gives their member id. */
export async function foundLeague(owner: User, settings: object = {}) {
  const { id, slug } = await owner.post('/leagues', { name: 'Test League', ...settings });
  const path = `/leagues/${id}`;
  const admit = async (user: User, role = 'player'): Promise<string> => {
    const { token } = await owner.post(`${path}/invitations`, { role });
    return (await user.post(`/invitations/${token}/accept`)).id;
  };
  return { id: id as string, slug: slug as string, path, admit };
}

/** The `warledger serve` that the whole run shares, for tests that need only its API. Each founds its own leagues. */
export function useWarledger() {
  const url = process.env.WARLEDGER_TEST_URL!;
  return { host: { url }, signUp: (name: string) => signUp(url, name), stranger: () => new User(url) };
}

/** A Warledger in this process, on databases of its own, for a file that restarts it or looks inside. */
export function useOwnWarledger(options: Partial<HostOptions> = {}) {
  const databasePrefix = newDatabasePrefix();
  const start = async (port?: number) => {
    // Loaded only here, because it takes seconds that other files need not spend.
    const { hostInOneProcess } = await import('../../apps/cli/src/host/one-process');
    return hostInOneProcess({ mongoUri: mongoUri(), databasePrefix, port, ...options });
  };
  const warledger = {
    databasePrefix,
    host: undefined as unknown as Host,
    signUp: (name: string) => signUp(warledger.host.url, name),
    stranger: () => new User(warledger.host.url),
    async restart() {
      await warledger.host.stop();
      warledger.host = await start(Number(new URL(warledger.host.url).port));
    },
  };
  beforeAll(async () => void (warledger.host = await start()));
  afterAll(() => warledger.host?.stop());
  return warledger;
}

/** Waits until a check passes, and fails with its last complaint if it never does. */
export async function eventually<T>(check: () => Promise<T> | T, timeoutMs = 30_000): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(25);
    }
  }
}
