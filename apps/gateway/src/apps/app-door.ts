import { Injectable } from '@nestjs/common';
import { ACTING_FOR_HEADER } from '@warledger/contracts';
import { found, Problem, type Principal } from '@warledger/platform';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { bearerOf, wrongKey } from '../door/bearer';
import { Directory } from '../leagues/directory';
import { APP_KEY_PREFIX, Apps, type App } from './apps';
import { Consents, type Whom } from './consents';

/** Lets apps in: to their own league alone, as a visitor or as a player who has consented. */
@Injectable()
export class AppDoor {
  /** It only counts, since each app has a limit of its own. */
  private readonly requests = new RateLimiterMemory({ points: Number.MAX_SAFE_INTEGER, duration: 60 });

  constructor(
    private readonly apps: Apps,
    private readonly consents: Consents,
    private readonly directory: Directory,
  ) {}

  isApp(request: FastifyRequest): boolean {
    return bearerOf(request)?.startsWith(APP_KEY_PREFIX) ?? false;
  }

  async admit(request: FastifyRequest): Promise<App> {
    const app = await this.holderOf(request);
    if (!app) throw wrongKey();
    const { consumedPoints, msBeforeNext } = await this.requests.consume(app._id);
    if (consumedPoints <= app.requestsPerMinute) return app;
    const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    const detail = `This app can ask ${app.requestsPerMinute} times a minute. Try again in ${retryAfterSeconds} seconds.`;
    throw new Problem(429, 'too-many-requests', detail, { retryAfterSeconds });
  }

  holderOf(request: FastifyRequest): Promise<App | undefined> {
    return this.apps.holderOf(bearerOf(request) ?? '');
  }

  /** Never above a player, whatever the member's own role, so that no organiser's power passes to an app. */
  async standingOf(
    app: App,
    idOrSlug: string,
    request: FastifyRequest,
  ): Promise<Pick<Principal, 'account' | 'league'>> {
    const { id } = found(
      await this.directory.find(idOrSlug).then((it) => (it?.id === app.league ? it : undefined)),
      'league',
    );
    const named = request.headers[ACTING_FOR_HEADER]?.toString();
    if (named === undefined) return { league: { id, role: 'visitor' } };

    const consent = await this.consents.find(app._id, whomIn(named));
    const member = consent && (await this.directory.standingOf(consent.accountId, id));
    if (!consent || member?.memberId !== consent.memberId) {
      throw new Problem(403, 'consent-forbidden', `No such member has let ${app.name} act for them.`);
    }
    // Only founding and joining use an account's name, and both are closed to apps.
    return { account: { id: consent.accountId, name: '' }, league: { id, role: 'player', memberId: consent.memberId } };
  }
}

function whomIn(header: string): Whom {
  const discordId = /^discord:(\d{1,20})$/.exec(header)?.[1];
  if (discordId !== undefined) return { discordId };
  if (/^member_\w{1,64}$/.test(header)) return { memberId: header };
  throw new Problem(
    400,
    'invalid-request',
    "Warledger-Acting-For must be a member's id, or discord: and a Discord id.",
  );
}
