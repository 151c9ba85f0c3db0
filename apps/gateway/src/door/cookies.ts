import type { SerializeOptions } from '@fastify/cookie';
import { Inject, Injectable } from '@nestjs/common';
import { Problem } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SESSION_SECONDS } from '../accounts/credentials';
import { GATEWAY_SETTINGS, type GatewaySettings } from '../gateway-settings';

const SESSION = 'warledger_session';
const POSITIONS = 'warledger_positions';
const POSITIONS_SECONDS = 300;

/** What a browser carries for us, and the check that it was our own page that made it send. */
@Injectable()
export class Cookies {
  constructor(@Inject(GATEWAY_SETTINGS) private readonly settings: GatewaySettings) {}

  session(request: FastifyRequest): string | undefined {
    return request.cookies[SESSION];
  }

  positions(request: FastifyRequest): string | undefined {
    return request.cookies[POSITIONS];
  }

  keepSession(reply: FastifyReply, token: string): void {
    void reply.setCookie(SESSION, token, { ...this.options(reply), maxAge: SESSION_SECONDS });
  }

  endSession(reply: FastifyReply): void {
    void reply.clearCookie(SESSION, this.options(reply));
  }

  /** The reply may be a neighbour's, which knows no cookies. */
  keepPositions(request: FastifyRequest, reply: FastifyReply, positions: string): void {
    const options = { ...this.options({ request }), maxAge: POSITIONS_SECONDS };
    void reply.header('set-cookie', request.server.serializeCookie(POSITIONS, positions, options));
  }

  /** Browsers say where a request comes from, and pages cannot forge that. A request that says nothing is no browser's. */
  refuseForgery(request: FastifyRequest): void {
    if (request.method === 'GET' || request.method === 'HEAD') return;
    const { origin, 'sec-fetch-site': site } = request.headers;
    const ours = [this.settings.publicUrl, `http://${request.host}`, `https://${request.host}`];
    if (site ? site === 'same-origin' || site === 'none' : origin === undefined || ours.includes(origin)) return;
    throw new Problem(403, 'cross-site-forbidden', 'Another site cannot act with your sign-in. Use an API key.');
  }

  options({ request }: Pick<FastifyReply, 'request'>): SerializeOptions {
    const secure = request.protocol === 'https' || this.settings.publicUrl?.startsWith('https:') === true;
    return { path: '/', httpOnly: true, sameSite: 'lax', secure };
  }
}
