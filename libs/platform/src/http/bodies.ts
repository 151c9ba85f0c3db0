import { messageOf } from '@warledger/ledger';
import type { FastifyInstance } from 'fastify';
import { Problem } from './problem';

export const MAX_JSON_BYTES = 1024 * 1024;
export const MAX_UPLOAD_BYTES = 32 * 1024 * 1024;
const MAX_DEPTH = 32;
// eslint-disable-next-line no-control-regex
const UNSTORABLE = /[\u0000\p{Surrogate}]/u;

/** JSON is parsed. Anything else is an upload, and reaches its route as a Buffer. */
export function acceptBodies(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer', bodyLimit: MAX_UPLOAD_BYTES },
    (request, body, done) => {
      try {
        done(null, request.routeOptions.config.upload ? body : readJson(body as Buffer));
      } catch (error) {
        done(error as Error);
      }
    },
  );
  server.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: MAX_UPLOAD_BYTES }, (_request, body, done) =>
    done(null, body),
  );
  server.addHook('onRequest', (request, _reply, done) => {
    const limit = request.routeOptions.config.upload ? MAX_UPLOAD_BYTES : MAX_JSON_BYTES;
    done(Number(request.headers['content-length']) > limit ? tooLarge(limit) : undefined);
  });
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route takes a file, whatever its content type. */
    upload?: boolean;
  }
}

function tooLarge(limit: number): Problem {
  return new Problem(413, 'too-large', `The request is larger than the limit of ${limit / 1024 / 1024} MiB.`);
}

function readJson(bytes: Buffer): unknown {
  if (bytes.length > MAX_JSON_BYTES) throw tooLarge(MAX_JSON_BYTES);
  if (bytes.length === 0) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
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
    inspect(inner, Array.isArray(value) ? field : key.slice(0, 100), depth + 1);
  }
}
