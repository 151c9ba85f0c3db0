import { Problem } from '@warledger/platform';
import type { FastifyRequest } from 'fastify';

export function bearerOf({ headers }: FastifyRequest): string | undefined {
  return headers.authorization && /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
}

export function wrongKey(): Problem {
  return new Problem(401, 'wrong-api-key', 'That API key is not known, or has been revoked.');
}
