import { Injectable } from '@nestjs/common';
import { ACTING_FOR_HEADER, LOGGING_SERVICES, STALE_HEADER, type LeaguePositions } from '@warledger/contracts';
import { mergePositions, Unavailable, type Positions } from '@warledger/ledger';
import { Doorkeeper, found, Problem, type Principal } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Accounts } from '../accounts/accounts';
import { Credentials } from '../accounts/credentials';
import { AppDoor } from '../apps/app-door';
import { Directory } from '../leagues/directory';
import { Upstreams } from '../proxy/upstreams';
import { bearerOf, wrongKey } from './bearer';
import { Consistency } from './consistency';
import { Cookies } from './cookies';
import { Quotas } from './quotas';

/** Establishes who is asking, their role in the league, and which of their writes they must be able to see. */
@Injectable()
export class FrontDoor extends Doorkeeper {
  constructor(
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly directory: Directory,
    private readonly consistency: Consistency,
    private readonly upstreams: Upstreams,
    private readonly apps: AppDoor,
    private readonly quotas: Quotas,
    private readonly accounts: Accounts,
  ) {
    super();
  }

  /** Reads the account each time, so that dismissing an admin counts at once. */
  override async isAdmin(accountId: string): Promise<boolean> {
    return (await this.accounts.get(accountId))?.adminSince !== undefined;
  }

  async identify(request: FastifyRequest, reply: FastifyReply): Promise<Principal> {
    const place = this.quotas.enter(request.raw, reply.raw);
    const holder = this.apps.isApp(request) ? await this.apps.admit(request) : undefined;
    const app = holder && { id: holder._id, name: holder.name, league: holder.league, abilities: holder.abilities };
    const person = app ? undefined : await this.authenticate(request);
    const caller = app?.id ?? person?.id ?? request.ip;
    place.chargeCaller(caller);
    const carried = this.consistency.carriedBy(request);
    const { league: name } = request.params as { league?: string };
    if (name === undefined) {
      if (!(await this.consistency.hear(caller, carried))) void reply.header(STALE_HEADER, 'true');
      return { account: person, app };
    }
    // A slug names no league until the lookup has heard of it, so this waits in every league that the caller wrote to.
    const hasHeard = carried.size === 0 || (await this.consistency.hear(caller, membershipsOnly(carried)));
    const { account, league: standing } = holder
      ? await this.apps.standingOf(holder, name, request)
      : { account: person, league: await this.directory.standingOf(person?.id, name) };
    // The write that has not arrived may be the one that founded or joined this league.
    if (!standing && !hasHeard) throw new Unavailable('Your earlier changes have not arrived here yet.');
    const league = found(standing, 'league');
    place.chargeLeague(league.id);
    const { positions, complete } = await this.consistency.catchUp(
      caller,
      league.id,
      logsOnly(carried.get(league.id) ?? {}),
    );
    if (!complete) void reply.header(STALE_HEADER, 'true');

    const patienceMs = this.consistency.patienceFor(caller, league.id);
    const asOf = await this.momentOf(request, { league, after: { positions, patienceMs } });
    const after = { positions: asOf ? mergePositions(positions, logsOnly(asOf)) : positions, patienceMs };
    return { account, app, league, after, asOf };
  }

  private async authenticate(request: FastifyRequest): Promise<Principal['account']> {
    // Ignoring it would record as the caller's own what they meant for another.
    if (request.headers[ACTING_FOR_HEADER] !== undefined) {
      throw new Problem(400, 'invalid-request', "Warledger-Acting-For needs an app's key.");
    }
    if (request.headers.authorization !== undefined) {
      const key = bearerOf(request);
      const account = key && (await this.credentials.holderOf('key', key));
      if (!account) throw wrongKey();
      return account;
    }
    this.cookies.refuseForgery(request);
    const session = this.cookies.session(request);
    return session ? this.credentials.holderOf('session', session) : undefined;
  }

  /** The chronicle knows how far each log had come at any moment. */
  private async momentOf(request: FastifyRequest, principal: Principal): Promise<Positions | undefined> {
    const { at } = request.query as { at?: unknown };
    if (at === undefined) return undefined;
    if (typeof at !== 'string' || at.length > 100)
      throw new Problem(400, 'invalid-request', 'at must name one moment.');
    const question = { body: { league: principal.league?.id, at }, principal };
    return (await this.upstreams.ask<{ positions: Positions }>('chronicle', 'moment', question)).positions;
  }
}

/** Leagues, slugs and roles all come from the league service. */
function membershipsOnly(carried: LeaguePositions): LeaguePositions {
  return new Map([...carried].flatMap(([id, { league }]) => (league ? [[id, { league }]] : [])));
}

function logsOnly(positions: Positions): Positions {
  return Object.fromEntries(Object.entries(positions).filter(([name]) => LOGGING_SERVICES.some((log) => log === name)));
}
