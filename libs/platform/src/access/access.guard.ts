import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { STALE_HEADER } from '@warledger/contracts';
import { Ledger, Unavailable } from '@warledger/ledger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { found, Problem } from '../http/problem';
import { routeRuleOf, type Access } from '../http/routes';
import { abilityFor } from './abilities';
import { Caller } from './caller';
import { Patience, PATIENCE_MS } from './patience';
import { Doorkeeper, type Principal } from './principal';

const WHO = { player: 'members', organiser: 'organisers', owner: 'the owner' };

/** Every route passes here: it needs a rule, a principal that meets it, and a service that has caught up. */
@Injectable()
export class AccessGuard implements CanActivate {
  private readonly patience = new Patience();

  constructor(
    private readonly doorkeeper: Doorkeeper,
    private readonly ledger: Ledger,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest<{ Querystring: { at?: unknown } }>>();
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const rule = routeRuleOf(context.getHandler());
    if (!rule) throw new Error(`${request.routeOptions.url ?? ''} has no access rule`);
    if (rule.access === 'probe') return true;

    const principal = await this.doorkeeper.identify(request, reply);
    const caller = (request.caller = new Caller(principal, this.ledger.name, request, reply));
    if (principal.app) authoriseApp(rule.access, principal, request);
    if (rule.access !== 'admin') authorise(rule.access, caller);
    else if (!(await this.doorkeeper.isAdmin?.(caller.account.id))) {
      throw new Problem(403, 'admin-forbidden', 'Only an admin of this host can do that.');
    }

    if (principal.asOf && !rule.replays) {
      throw new Problem(400, 'invalid-request', 'at is not known here: this cannot be shown as of an earlier moment.');
    }
    if (principal.asOf) delete request.query.at;

    if (principal.league && !(await this.catchUp(principal.league.id, principal))) {
      if (!['GET', 'HEAD'].includes(request.method))
        throw new Unavailable('Your earlier changes have not arrived here yet.');
      void reply.header(STALE_HEADER, 'true');
    }
    return true;
  }

  private async catchUp(league: string, { after, app, account }: Principal): Promise<boolean> {
    const { positions = {}, patienceMs = PATIENCE_MS } = after ?? {};
    const caller = app?.id ?? account?.id ?? '';
    const waitMs = Math.min(patienceMs, this.patience.of(caller, league));
    const hasCaughtUp = await this.ledger.catchUp(league, positions, waitMs);
    this.patience.note(caller, league, hasCaughtUp);
    return hasCaughtUp;
  }
}

/** An app needs the route's ability as well as what a person would. */
function authoriseApp(access: Access, { app, account }: Principal, { method, routeOptions }: FastifyRequest): void {
  if (access === 'app' || access === 'gateway') return;
  const ability = abilityFor(method, routeOptions.url ?? '', access);
  if (!ability) throw new Problem(403, 'ability-forbidden', 'No app can do that.');
  if (!app?.abilities.includes(ability)) {
    throw new Problem(403, 'ability-forbidden', `That needs the ability ${ability}, which this app's key lacks.`);
  }
  if (access === 'player' && !account) {
    throw new Problem(403, 'consent-forbidden', 'Name a member who has consented, in Warledger-Acting-For.');
  }
}

function authorise(access: Exclude<Access, 'probe' | 'admin'>, caller: Caller): void {
  const { internal, account, app, league } = caller.principal;
  if (access === 'anyone') return;
  if (access === 'gateway') return void found(internal, 'route');
  if (access === 'app') {
    if (!app) throw new Problem(401, 'not-an-app', "Send an app's key.");
    return;
  }
  if (access !== 'account') found(league, 'league');
  if (access === 'visitor') return;
  if (!account) throw new Problem(401, 'not-signed-in', 'Sign in first.');
  if (access !== 'account' && !caller.is(access)) {
    throw new Problem(403, 'role-forbidden', `Only ${WHO[access]} of this league can do that.`);
  }
}
