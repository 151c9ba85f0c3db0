import { Injectable } from '@nestjs/common';
import { LOGGING_SERVICES, STALE_HEADER } from '@warledger/contracts';
import { mergePositions, type Positions } from '@warledger/ledger';
import { Doorkeeper, found, Problem, type Principal } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Credentials } from '../accounts/credentials';
import { Directory } from '../leagues/directory';
import { Upstreams } from '../proxy/upstreams';
import { Consistency } from './consistency';
import { Cookies } from './cookies';

/** Establishes who is asking, their role in the league, and which of their writes they must be able to see. */
@Injectable()
export class FrontDoor extends Doorkeeper {
  constructor(
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly directory: Directory,
    private readonly consistency: Consistency,
    private readonly upstreams: Upstreams,
  ) {
    super();
  }

  async identify(request: FastifyRequest, reply: FastifyReply): Promise<Principal> {
    const account = await this.authenticate(request);
    const caller = account?.id ?? request.ip;
    const carried = this.consistency.carriedBy(request);
    // A slug names no league until the lookup has heard of it, so this waits for all that the caller wrote to.
    const heard = await this.consistency.hear(caller, carried);

    const { league: name } = request.params as { league?: string };
    if (name === undefined) {
      if (!heard) void reply.header(STALE_HEADER, 'true');
      return { account };
    }
    const league = found(await this.directory.standingOf(account?.id, name), 'league');
    const { positions, complete } = await this.consistency.catchUp(
      caller,
      league.id,
      logsOnly(carried.get(league.id) ?? {}),
    );
    if (!complete) void reply.header(STALE_HEADER, 'true');

    const asOf = await this.momentOf(request, league.id);
    const after = {
      positions: mergePositions(positions, logsOnly(asOf ?? {})),
      patienceMs: this.consistency.patienceFor(caller, league.id),
    };
    return { account, league, after, asOf };
  }

  private async authenticate(request: FastifyRequest): Promise<Principal['account']> {
    const { authorization } = request.headers;
    if (authorization !== undefined) {
      const key = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
      const account = key && (await this.credentials.holderOf('key', key));
      if (!account) throw new Problem(401, 'wrong-api-key', 'That API key is not known, or has been revoked.');
      return account;
    }
    this.cookies.refuseForgery(request);
    const session = this.cookies.session(request);
    return session ? this.credentials.holderOf('session', session) : undefined;
  }

  /** The chronicle knows how far each log had come at any moment. */
  private async momentOf(request: FastifyRequest, league: string): Promise<Positions | undefined> {
    const { at } = request.query as { at?: unknown };
    if (at === undefined) return undefined;
    if (typeof at !== 'string' || at.length > 100)
      throw new Problem(400, 'invalid-request', 'at must name one moment.');
    return (await this.upstreams.ask<{ positions: Positions }>('chronicle', 'moment', { body: { league, at } }))
      .positions;
  }
}

function logsOnly(positions: Positions): Positions {
  return Object.fromEntries(Object.entries(positions).filter(([name]) => LOGGING_SERVICES.some((log) => log === name)));
}
