import { applyDecorators, Controller, HttpCode, SetMetadata } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import {
  ApiBody,
  ApiConsumes,
  ApiExcludeController,
  ApiExtension,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  ApiTags,
} from '@nestjs/swagger';
import type { TSchema } from '@sinclair/typebox';
import { API, type Role } from '@warledger/contracts';
import { Receipt } from './receipt';

/**
 * Who may use a route. `visitor` is anyone who can see the league, and each role includes those above it.
 * `admin` is an admin of the host, for the gateway's routes.
 * `probe` needs no principal at all, and `gateway` is never reachable from outside. `app` is for apps' keys alone:
 * what else they may use follows from the route, by `abilityFor`.
 */
export type Access = 'probe' | 'anyone' | 'account' | 'admin' | 'app' | 'visitor' | Role | 'gateway';

export interface RouteRule {
  readonly access: Access;
  /** The route honours `?at=`, through `caller.asOf`. */
  readonly replays?: boolean;
}

const RULE = Symbol('route rule');

export function routeRuleOf(handler: object): RouteRule | undefined {
  return Reflect.getMetadata(RULE, handler) as RouteRule | undefined;
}

/** A controller under `/api/v1/leagues/{league}/`. The path's first segment must be in `LEAGUE_SEGMENTS`. */
export function LeagueController(path: string, tag: string): ClassDecorator {
  return applyDecorators(
    Controller(`${API}/leagues/:league/${path}`),
    ApiTags(tag),
    ApiParam({ name: 'league', type: String, description: "The league's id or slug." }),
  );
}

/** A controller under `/api/v1/`, outside any league. */
export function HostController(path: string, tag: string): ClassDecorator {
  return applyDecorators(Controller(`${API}/${path}`), ApiTags(tag));
}

/** A controller under `/internal/`, whose routes are marked `@Allow('gateway')`. */
export function InternalController(path: string): ClassDecorator {
  return applyDecorators(Controller(`internal/${path}`), ApiExcludeController());
}

export function Allow(access: Access, replays?: boolean): MethodDecorator {
  return applyDecorators(SetMetadata(RULE, { access, replays }), ApiExtension('x-access', access));
}

function Answers(status: number, summary: string, schema: TSchema): MethodDecorator {
  const description = schema.description ?? 'Done.';
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description, content: { 'application/json': { schema } } }),
  );
}

/** A route that changes something outside the ledger, such as an account. */
export function Serves(status: number, access: Access, summary: string, answer: TSchema): MethodDecorator {
  return applyDecorators(Allow(access), Answers(status, summary, answer));
}

/** A route that records nothing. */
export function Reads(access: Access, summary: string, answer: TSchema): MethodDecorator {
  return Serves(200, access, summary, answer);
}

/** A read that can also be asked for as of an earlier moment. */
export function Replays(access: Access, summary: string, answer: TSchema): MethodDecorator {
  const description = 'Show it as it stood at a time, or just after an event, a battle or a place in the timeline.';
  return applyDecorators(
    Allow(access, true),
    Answers(200, summary, answer),
    ApiQuery({ name: 'at', required: false, type: String, description }),
  );
}

function Writes(status: number, access: Access, summary: string, answer: TSchema): MethodDecorator {
  return applyDecorators(
    Serves(status, access, summary, answer),
    ApiHeader({ name: 'Idempotency-Key', required: false, description: 'Makes a retry count once.' }),
    ApiHeader({ name: 'Prefer', required: false, description: '`wait=N` waits N seconds for the consequences.' }),
  );
}

/** A command that makes something, and answers 201. */
export function Creates(access: Access, summary: string, answer: TSchema = Receipt): MethodDecorator {
  return Writes(201, access, summary, answer);
}

/** Any other command. */
export function Changes(access: Access, summary: string, answer: TSchema = Receipt): MethodDecorator {
  return Writes(200, access, summary, answer);
}

/** The route's body is a file, which `@Body()` gives as a Buffer, or undefined if it is empty. */
export function TakesFile(description: string): MethodDecorator {
  return applyDecorators(
    RouteConfig({ upload: true }),
    ApiConsumes('application/octet-stream'),
    ApiBody({ description, schema: { type: 'string', format: 'binary' } }),
  );
}
