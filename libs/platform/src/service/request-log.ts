import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Level, Logger } from 'pino';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Keeps a caller's own id if it is plain. A new one is written back, for the service behind the gateway to find. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID_HEADER];
  if (typeof given === 'string' && /^[\w.-]{1,64}$/.test(given)) return given;
  return (headers[REQUEST_ID_HEADER] = randomUUID());
}

function levelOf(isChange: boolean, status: number): Level {
  if (status >= 500) return 'warn';
  return isChange ? 'info' : 'debug';
}

/** A line holds the route's pattern and never the address, headers or body, which can all hold secrets. */
export function logRequests(server: FastifyInstance, logger: Logger, isPublic: boolean): void {
  if (isPublic) {
    server.addHook('onRequest', (request, reply, done) => {
      void reply.header(REQUEST_ID_HEADER, request.id);
      done();
    });
  }
  server.addHook('onResponse', ({ id, method, routeOptions, caller }, { statusCode: status, elapsedTime }, done) => {
    const route = routeOptions.url;
    const level = levelOf(method !== 'GET' && method !== 'HEAD' && !route?.startsWith('/internal/'), status);
    if (logger.isLevelEnabled(level)) {
      const about = { league: caller?.principal.league?.id, ...caller?.written };
      logger[level]({ requestId: id, method, route, status, ms: Math.round(elapsedTime), ...about }, 'Answered');
    }
    done();
  });
}
