import { messageOf } from '@warledger/ledger';
import type { FastifyInstance } from 'fastify';
import { Problem, tooLarge } from './problem';

export const MAX_JSON_BYTES = 1024 * 1024;
export const MAX_UPLOAD_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 32;
const UTF_8 = new TextDecoder('utf-8', { fatal: true });
// eslint-disable-next-line no-control-regex
const UNSTORABLE = /[\u0000\p{Surrogate}]/u;

/** JSON is parsed. Anything else is an upload, and reaches its route as a Buffer. */
export function acceptBodies(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'buffer' }, (request, body, done) => {
    try {
      done(null, request.routeOptions.config.upload ? body : readJson(body as Buffer));
    } catch (error) {
      done(error as Error);
    }
  });
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  // This stops a body that states no length. One that does is refused below, before any of it is read.
  server.addHook('onRoute', (route) => {
    route.bodyLimit ??= route.config?.upload ? MAX_UPLOAD_BYTES : MAX_JSON_BYTES;
  });
  server.addHook('onRequest', (request, _reply, done) => {
    const limit = request.routeOptions.bodyLimit;
    done(Number(request.headers['content-length']) > limit ? tooLarge(limit) : undefined);
  });
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route takes a file, whatever its content type. */
    upload?: boolean;
  }
}

function readJson(bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(UTF_8.decode(bytes));
  } catch (error) {
    throw new Problem(400, 'invalid-json', `The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
  inspect(value, 'The body', 0);
  return value;
}

function inspect(value: unknown, field: string, depth: number): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw new Problem(400, 'invalid-request', `${field} holds a NUL or half of a character.`);
  }
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MAX_DEPTH) throw new Problem(400, 'invalid-request', `The body nests deeper than ${MAX_DEPTH} levels.`);
  for (const [key, inner] of Object.entries(value)) {
    if (key in Object.prototype) throw new Problem(400, 'invalid-request', `${key} is not a known field.`);
    inspect(key, "A field's name", depth);
    inspect(inner, Array.isArray(value) ? field : key.slice(0, 100), depth + 1);
  }
}
