import { randomUUID } from 'node:crypto';
import { API, POSITIONS_HEADER, readPositions, STALE_HEADER, writePositions } from '@warledger/contracts';
import { Agent, type Dispatcher } from 'undici';

const agent = new Agent();

/** Somebody signed in, who carries the positions of their writes. Leaner than libs/client, which shares our cores. */
export class Caller {
  private positions = '';

  constructor(
    readonly origin: string,
    readonly cookie: string = '',
  ) {}

  static async signUp(origin: string): Promise<Caller> {
    const account = { email: `${randomUUID()}@example.test`, name: 'Bench Warden', password: randomUUID() };
    const { headers, body } = await new Caller(origin).open('POST', '/accounts', account);
    await body.dump();
    return new Caller(origin, [headers['set-cookie']].flat()[0]?.split(';')[0]);
  }

  /** The same person on another device. */
  again(): Caller {
    return new Caller(this.origin, this.cookie);
  }

  /** One who has made all of these callers' writes. */
  after(others: readonly Caller[]): Caller {
    const caller = this.again();
    caller.positions = writePositions(readPositions(...others.map(({ positions }) => positions)));
    return caller;
  }

  async get<Answer>(path: string): Promise<Answer> {
    return (await (await this.open('GET', path)).body.json()) as Answer;
  }

  /** Takes the whole answer without parsing it. */
  async fetch(path: string): Promise<void> {
    await (await this.open('GET', path)).body.arrayBuffer();
  }

  async post<Answer = { id: string }>(path: string, body: object = {}, prefer?: 'wait=60'): Promise<Answer> {
    return (await (await this.open('POST', path, body, prefer)).body.json()) as Answer;
  }

  /** Anything short of a full and current answer fails the benchmark. */
  async open(method: 'GET' | 'POST', path: string, body?: object, prefer?: string): Promise<Dispatcher.ResponseData> {
    const response = await agent.request({
      origin: this.origin,
      method,
      path: API + path,
      headers: {
        cookie: this.cookie,
        [POSITIONS_HEADER]: this.positions,
        ...(body && { 'content-type': 'application/json', 'idempotency-key': randomUUID(), prefer }),
      },
      body: body && JSON.stringify(body),
    });
    if (response.statusCode > 201 || response.headers[STALE_HEADER]) {
      throw new Error(`${method} ${path} answered ${response.statusCode}: ${await response.body.text()}`);
    }
    const reached = response.headers[POSITIONS_HEADER]?.toString();
    if (reached) this.positions = writePositions(readPositions(this.positions, reached));
    return response;
  }
}
