import { POSITIONS_HEADER, readPositions, writePositions } from '@warledger/contracts';
import createFetchClient, {
  type Client as FetchClient,
  type ClientPathsWithMethod,
  type MaybeOptionalInit,
} from 'openapi-fetch';
import { problemIn } from './problem';
import { KEY_HEADER, sendPatiently, type Send } from './retry';
import type { paths } from './schema.generated';
import type { Answer, Method } from './types';

export interface ClientOptions {
  /** Warledger's origin. A page that Warledger serves may leave it out. */
  readonly baseUrl?: string;
  /** Without one, a browser uses its session cookie. */
  readonly apiKey?: string;
  readonly headers?: Record<string, string>;
  /** Each write answers once its consequences have landed in every service, or after this many seconds. */
  readonly wait?: number;
  /** How many times a request is sent before giving up. */
  readonly attempts?: number;
  readonly fetch?: Send;
}

type Call<M extends Method> = <Path extends ClientPathsWithMethod<FetchClient<paths>, M>>(
  path: Path,
  ...init: undefined extends MaybeOptionalInit<paths[Path], M>
    ? [init?: MaybeOptionalInit<paths[Path], M>]
    : [init: MaybeOptionalInit<paths[Path], M>]
) => Promise<Answer<M, Path>>;

/**
 * `get`, `post` and the rest give the answer's body. `GET`, `POST` and the rest are openapi-fetch's, and also give the
 * response. All throw a `ProblemError` or `Unreachable`. A call's own `Idempotency-Key` or `Prefer` header is kept.
 */
export type Client = FetchClient<paths> & { readonly [M in Method]: Call<M> };

const ATTEMPTS = 6;

export function createClient(options: ClientOptions = {}): Client {
  const { baseUrl, apiKey, wait, attempts = ATTEMPTS, fetch: send = (request: Request) => fetch(request) } = options;
  let positions = '';

  async function exchange(request: Request): Promise<Response> {
    const { headers, method } = request;
    if (positions)
      headers.set(POSITIONS_HEADER, writePositions(readPositions(headers.get(POSITIONS_HEADER), positions)));
    if (method !== 'GET' && method !== 'HEAD') {
      if (!headers.has(KEY_HEADER)) headers.set(KEY_HEADER, newKey());
      if (wait !== undefined && !headers.has('prefer')) headers.set('prefer', `wait=${wait}`);
    }
    const response = await sendPatiently(send, request, attempts);
    positions = writePositions(readPositions(positions, response.headers.get(POSITIONS_HEADER)));
    if (response.status >= 400) throw await problemIn(response);
    return response;
  }

  const headers = { ...options.headers, ...(apiKey !== undefined && { authorization: `Bearer ${apiKey}` }) };
  const http = createFetchClient<paths>({ baseUrl, headers, fetch: exchange });
  const request = http.request as (method: Method, path: string, init?: object) => Promise<{ data?: unknown }>;
  const call = <M extends Method>(method: M): Call<M> =>
    (async (path: string, init?: object) => (await request(method, path, init)).data) as Call<M>;
  return {
    ...http,
    get: call('get'),
    post: call('post'),
    put: call('put'),
    patch: call('patch'),
    delete: call('delete'),
  };
}

/** Spread this into a call to a route that takes a file. */
export function asFile(file: Blob): { body: Blob; bodySerializer: () => Blob; headers: Record<string, string> } {
  return { body: file, bodySerializer: () => file, headers: { 'content-type': 'application/octet-stream' } };
}

// Browsers keep `crypto.randomUUID` from plain HTTP, which is how a club's own network serves Warledger.
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
