import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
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

export function tooLarge(limit: number): Problem {
  return new Problem(413, 'too-large', `The request is larger than the limit of ${limit / 1024 / 1024} MiB.`);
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

const OUTAGES = new Set<unknown>([
  'CursorKilled',
  'CursorNotFound',
  'ExceededTimeLimit',
  'MaxTimeMSExpired',
  'InterruptedAtShutdown',
  'InterruptedDueToReplStateChange',
  'NotPrimaryNoSecondaryOk',
  'NotPrimaryOrSecondary',
  'NotWritablePrimary',
  'PrimarySteppedDown',
  'ReadConcernMajorityNotAvailableYet',
  'ShutdownInProgress',
]);

/** How undici reports an answer that began and never ended. */
const BROKEN_LINE = new Set<unknown>(['UND_ERR_SOCKET', 'UND_ERR_BODY_TIMEOUT', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH']);

/** The database is away or changing its primary, as opposed to being asked something wrong. */
function isOutage(error: unknown): boolean {
  const kinds = [mongo.MongoNetworkError, mongo.MongoServerSelectionError, mongo.MongoWriteConcernError];
  if (kinds.some((kind) => error instanceof kind)) return true;
  if (!(error instanceof mongo.MongoServerError)) return false;
  // The driver reports a connection lost during a batch as a batch's error, with no write to blame.
  if (error instanceof mongo.MongoBulkWriteError && !error.result.hasWriteErrors()) return true;
  return OUTAGES.has(error.codeName) || error.hasErrorLabel('RetryableWriteError');
}

function toProblem(error: unknown, bodyLimit: number): Problem | undefined {
  if (error instanceof Problem) return error;
  if (error instanceof Refusal) {
    const status = STATUS_BY_ENDING.find(([ending]) => error.code.endsWith(ending))?.[1] ?? 422;
    return new Problem(status, error.code, error.message);
  }
  if (error instanceof Unavailable) {
    const detail = `${error.message} Send it again with the same Idempotency-Key.`;
    return new Problem(503, 'unavailable', detail, { retryAfterSeconds: 1 });
  }
  if (isOutage(error)) {
    return new Problem(503, 'unavailable', 'The database cannot be reached.', { retryAfterSeconds: 1 });
  }
  if (error instanceof Error && 'code' in error && BROKEN_LINE.has(error.code)) {
    const detail = 'A service stopped while it answered. A change can be sent again with the same Idempotency-Key.';
    return new Problem(503, 'unavailable', detail, { retryAfterSeconds: 1 });
  }
  const status =
    error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | undefined)?.statusCode;
  if (status === undefined || status < 400 || status >= 500) return undefined;
  return status === 413 ? tooLarge(bodyLimit) : plainProblem(status, messageOf(error));
}

function plainProblem(status: number, detail: string): Problem {
  return new Problem(status, (STATUS_CODES[status] ?? 'error').toLowerCase().replaceAll(' ', '-'), detail);
}

function textOf({ status, code, message, extras }: Problem): string {
  const title = STATUS_CODES[status] ?? 'Error';
  const body: ProblemBody = { type: 'about:blank', title, status, code, detail: message, errors: extras.errors };
  return JSON.stringify(body);
}

/** Answers what Node could not read as a request at all. */
export function refuseUnreadable(error: { code: string }, socket: Duplex): void {
  const problem =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? plainProblem(431, `The address and headers are larger than the limit of ${maxHeaderSize / 1024} KiB.`)
      : plainProblem(error.code === 'ERR_HTTP_REQUEST_TIMEOUT' ? 408 : 400, 'No whole HTTP request arrived.');
  const text = textOf(problem);
  const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}\r\nconnection: close`;
  const headers = `content-type: application/problem+json\r\ncontent-length: ${Buffer.byteLength(text)}`;
  if (socket.writable) socket.write(`${head}\r\n${headers}\r\n\r\n${text}`);
  socket.destroy();
}

export function sendProblem(reply: FastifyReply, error: unknown, logger: Logger): void {
  const known = toProblem(error, reply.request.routeOptions.bodyLimit);
  const { id: requestId, routeOptions } = reply.request;
  const callerLeft = reply.raw.destroyed && error instanceof Error && error.name === 'AbortError';
  if (!known && !callerLeft) logger.error({ err: error, requestId, route: routeOptions.url }, 'A request failed');
  const problem = known ?? new Problem(500, 'internal-error', 'Something went wrong here.');
  if (problem.status === 429 || problem.status === 503) {
    void reply.header('retry-after', Math.max(1, problem.extras.retryAfterSeconds ?? 1));
  }
  void reply.status(problem.status).type('application/problem+json').send(textOf(problem));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error, this.logger);
  }
}
