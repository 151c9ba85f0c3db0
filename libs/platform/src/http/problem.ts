import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { messageOf, Refusal, Unavailable } from '@warledger/ledger';
import { isRefused, type Refused } from '@warledger/rules';
import type { FastifyReply } from 'fastify';
import { mongo } from 'mongoose';
import type { Logger } from 'pino';

export const ProblemBody = Type.Object(
  {
    type: Type.String(),
    title: Type.String(),
    status: Type.Integer(),
    code: Type.String({ description: 'Stable, for programs.' }),
    detail: Type.String({ description: 'A sentence for the player.' }),
    errors: Type.Optional(
      Type.Array(Type.Object({ field: Type.String(), detail: Type.String(), line: Type.Optional(Type.Integer()) })),
    ),
  },
  { title: 'Problem', description: 'An RFC 9457 problem.' },
);
export type ProblemBody = Static<typeof ProblemBody>;

interface Extras {
  readonly errors?: ProblemBody['errors'];
  readonly retryAfterSeconds?: number;
}

export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(detail);
  }
}

/** What a rule function gave, unless it refused. */
export function accepted<T>(outcome: T | Refused): T {
  if (isRefused(outcome)) throw new Refusal(outcome.refused.code, outcome.refused.detail);
  return outcome;
}

/** What was looked up, or a 404 with the code `force-not-found` and the like. */
export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Refusal(`${what.replaceAll(' ', '-')}-not-found`, `There is no such ${what}.`);
  return value;
}

/** Deciders know nothing of HTTP, so the end of a refusal's code chooses its status. Any other is 422. */
const STATUS_BY_ENDING: readonly (readonly [string, number])[] = [
  ['not-found', 404],
  ['forbidden', 403],
  ['conflict', 409],
  ['too-large', 413],
];

function toProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) {
    const status = STATUS_BY_ENDING.find(([ending]) => error.code.endsWith(ending))?.[1] ?? 422;
    return new Problem(status, error.code, error.message);
  }
  if (error instanceof Unavailable) {
    const detail = `${error.message} Send it again with the same Idempotency-Key.`;
    return new Problem(503, 'unavailable', detail, { retryAfterSeconds: 1 });
  }
  if (error instanceof mongo.MongoNetworkError || error instanceof mongo.MongoServerSelectionError) {
    return new Problem(503, 'unavailable', 'The database cannot be reached.', { retryAfterSeconds: 1 });
  }
  const status = error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number }).statusCode;
  if (status === undefined || status < 400 || status >= 500) return undefined;
  const code = status === 413 ? 'too-large' : (STATUS_CODES[status] ?? 'error').toLowerCase().replaceAll(' ', '-');
  return new Problem(status, code, messageOf(error));
}

export function sendProblem(reply: FastifyReply, error: unknown, logger: Logger): void {
  const known = toProblem(error);
  if (!known) logger.error({ err: error, route: reply.request.routeOptions.url }, 'A request failed');
  const { status, code, message, extras } = known ?? new Problem(500, 'internal-error', 'Something went wrong here.');
  const title = STATUS_CODES[status] ?? 'Error';
  const body: ProblemBody = { type: 'about:blank', title, status, code, detail: message, errors: extras.errors };
  if (extras.retryAfterSeconds) void reply.header('retry-after', extras.retryAfterSeconds);
  void reply.status(status).type('application/problem+json').send(JSON.stringify(body));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error, this.logger);
  }
}
