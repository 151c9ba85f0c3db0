import { Inject, Injectable } from '@nestjs/common';
import {
  API,
  HOST_SEGMENTS,
  LEAGUE_SEGMENTS,
  POSITIONS_HEADER,
  SERVICES,
  STALE_HEADER,
  type ServiceName,
} from '@warledger/contracts';
import {
  Doorkeeper,
  LOGGER,
  Problem,
  REQUEST_ID_HEADER,
  sendProblem,
  type Neighbour,
  type Principal,
} from '@warledger/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import type { Logger } from 'pino';
import { Consistency } from '../door/consistency';
import { EventStreams } from './event-streams';
import { OpenQuestions } from './open-questions';
import { Upstreams } from './upstreams';

const EVENT_STREAM = /\/events\/\*$/;
const METHODS: HTTPMethods[] = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
/** A service lists these, and the gateway's own controller adds to them. */
const POSTED_HERE = ['leagues/:league/webhooks'];
/** Only these cross the gateway, so that nothing a caller sends can pass for the gateway's own word. */
const REQUEST_HEADERS = ['accept', 'content-type', 'idempotency-key', 'last-event-id', REQUEST_ID_HEADER];
const RESPONSE_HEADERS = ['content-type', 'content-length', 'content-disposition', 'retry-after', STALE_HEADER];

function pick(headers: Readonly<Record<string, unknown>>, names: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => (typeof headers[name] === 'string' ? [[name, headers[name]]] : [])),
  );
}

/** By id, so that a retry is the same request whether it names the league by id or by slug. */
function pathFor({ league }: Principal, { url }: FastifyRequest): string {
  return league ? url.replace(/\/leagues\/[^/?]+/, `/leagues/${league.id}`) : url;
}

/** Hands each request to the service that owns its path. */
@Injectable()
export class Proxy {
  private readonly principals = new WeakMap<FastifyRequest, Principal>();
  private readonly questions = new OpenQuestions();

  constructor(
    private readonly doorkeeper: Doorkeeper,
    private readonly upstreams: Upstreams,
    private readonly consistency: Consistency,
    private readonly streams: EventStreams,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async mount(server: FastifyInstance): Promise<void> {
    await server.register((scope, _options, done) => {
      scope.setErrorHandler((error, _request, reply) => sendProblem(reply, error, this.logger));
      const route = (service: ServiceName, url: string, method: HTTPMethods[] = METHODS, extras: object = {}): void => {
        const handler = (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> =>
          this.pass(service, request, reply);
        const preParsing = (request: FastifyRequest, reply: FastifyReply): Promise<void> =>
          this.admit(service, request, reply);
        scope.route({ method, url: `${API}/${url}`, config: { upload: true }, preParsing, handler, ...extras });
      };
      for (const url of ['odds', 'heresy/*', 'measurements'])
        route('battle-resolution', url, ['POST'], this.questions.route);
      route('league', 'leagues', ['POST']);
      route('league', 'leagues/:league');
      for (const service of SERVICES) {
        const inLeagues = LEAGUE_SEGMENTS[service].map((segment) => `leagues/:league/${segment}`);
        for (const url of [...inLeagues, ...(HOST_SEGMENTS[service] ?? [])]) {
          route(service, url, POSTED_HERE.includes(url) ? ['GET'] : METHODS);
          route(service, `${url}/*`);
        }
      }
      done();
    });
  }

  /** Before the body is read, so that only somebody signed in can make us hold a large one. */
  private async admit(service: ServiceName, request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const principal = await this.doorkeeper.identify(request, reply);
    if (request.routeOptions.config.open)
      await this.questions.admit(principal.app?.id ?? principal.account?.id ?? request.ip, reply);
    else if (!principal.account && !principal.app && !['GET', 'HEAD'].includes(request.method)) {
      throw new Problem(401, 'not-signed-in', 'Sign in first.');
    }
    // A stream goes through `pass`, so that the gateway can end it.
    const neighbour = EVENT_STREAM.test(request.routeOptions.url ?? '') ? undefined : this.upstreams.neighbour(service);
    if (neighbour) this.handOver(neighbour, principal, request, reply);
    else this.principals.set(request, principal);
  }

  private handOver(neighbour: Neighbour, principal: Principal, request: FastifyRequest, ours: FastifyReply): void {
    const headers = { ...ours.getHeaders(), 'cache-control': 'no-store' };
    request.raw.url = pathFor(principal, request);
    neighbour.take(request.raw, ours.hijack().raw, {
      principal,
      beforeSending: (reply) => {
        const reached = reply.headers(headers).getHeader(POSITIONS_HEADER)?.toString();
        if (reached === undefined) return undefined;
        return this.consistency.acknowledge(reply, reached, request).then((landed) => {
          if (!landed) void reply.status(202);
        });
      },
    });
  }

  private async pass(service: ServiceName, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const principal = this.principals.get(request) ?? {};
    const response = await this.upstreams.forward(service, principal, {
      method: request.method,
      path: pathFor(principal, request),
      headers: pick(request.headers, REQUEST_HEADERS),
      body: request.body as Buffer | undefined,
    });
    // Until it is sent on, nothing listens to the body, and a service dying then would take the gateway with it.
    response.body.on('error', () => undefined);
    const landed = await this.consistency.acknowledge(reply, response.headers[POSITIONS_HEADER]?.toString());
    const isLive = response.headers['content-type'] === 'text/event-stream';
    return reply
      .status(landed ? response.statusCode : 202)
      .headers({ ...pick(response.headers, RESPONSE_HEADERS), 'cache-control': 'no-store' })
      .send(isLive ? this.streams.relay(response.body, reply) : response.body);
  }
}
