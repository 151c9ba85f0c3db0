import { Body, Delete, Get, Inject, Param, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import { Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { messageOf, Refusal } from '@warledger/ledger';
import { Allow, Asking, Caller, Field, found, HostController, LOGGER, Problem, Serves } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { AccountView, Email, viewOf } from '../accounts/account-schemas';
import { Accounts, plainEmail, type Account } from '../accounts/accounts';
import { Credentials } from '../accounts/credentials';
import { Throttle } from '../accounts/throttle';
import { Cookies } from '../door/cookies';
import { Providers, type Profile } from './providers';
import { Trips, type Trip } from './trips';

class ProviderLink {
  @Field(Type.Optional(Type.String({ maxLength: 1_000, description: 'The path to come back to.' }))) return?: string;
}

const Departure = Type.Object({ url: Type.String({ description: 'Send the browser there.' }) });

type Arrival = FastifyRequest<{ Querystring: Record<string, string | undefined> }>;

const SEE_OTHER = 303;

@HostController('', 'Accounts')
export class SignInController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly providers: Providers,
    private readonly throttle: Throttle,
    private readonly trips: Trips,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  @Get('sign-in/:provider')
  @Allow('anyone')
  @ApiExcludeEndpoint()
  setOut(@Param('provider') provider: string, @Req() request: Arrival, @Res() reply: FastifyReply): Promise<void> {
    return this.redirect(reply, () => this.depart(reply, provider, request.query.return));
  }

  @Get('sign-in/:provider/callback')
  @Allow('anyone')
  @ApiExcludeEndpoint()
  comeBack(
    @Asking() caller: Caller,
    @Param('provider') provider: string,
    @Req() request: Arrival,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.redirect(reply, async () => {
      const trip = this.trips.end(reply);
      const { state, code, error, iss } = request.query;
      const signedInAsBefore = trip?.linkTo === undefined || trip.linkTo === caller.principal.account?.id;
      if (trip?.provider !== provider || trip.state !== state || !signedInAsBefore) {
        throw new Problem(400, 'sign-in-expired', 'This browser did not begin that sign-in, or took too long.');
      }
      if (error === 'access_denied') throw new Problem(403, 'sign-in-cancelled', 'The provider was told not to go on.');
      await this.throttle.attempt(request.ip);
      const profile = await this.ask(this.providers.profileFrom(trip, { state, code, error, iss }));
      if (trip.linkTo !== undefined) await this.link(trip.linkTo, trip, profile);
      else {
        const account = (await this.accounts.withIdentity(profile.key)) ?? (await this.signUp(trip, profile));
        this.cookies.keepSession(reply, await this.credentials.startSession(account._id));
      }
      return trip.returnTo;
    });
  }

  @Post('me/providers/:provider')
  @Serves(200, 'account', 'Begin to link a sign-in provider to my account, in a browser', Departure)
  async beginLink(
    @Asking() caller: Caller,
    @Param('provider') provider: string,
    @Body() body: ProviderLink,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<{ url: string }> {
    return { url: await this.depart(reply, provider, body.return, caller.account.id) };
  }

  @Delete('me/providers/:provider')
  @Serves(200, 'account', 'Unlink a sign-in provider from my account', AccountView)
  async unlink(@Asking() { account }: Caller, @Param('provider') provider: string): Promise<AccountView> {
    if (!(await this.accounts.unlink(account.id, provider))) {
      throw new Problem(422, 'last-way-in', 'That is your only way to sign in. Set a password first.');
    }
    return viewOf(found(await this.accounts.get(account.id), 'account'));
  }

  private async depart(reply: FastifyReply, provider: string, returnTo: unknown, linkTo?: string): Promise<string> {
    const { id } = this.providers.named(provider);
    await this.throttle.attempt(reply.request.ip);
    return this.ask(this.providers.addressFor(this.trips.begin(reply, id, returnTo, linkTo)));
  }

  /** An address that has an account is refused, never matched: neither we nor every provider check who owns one. */
  private signUp({ provider }: Trip, { key, name, email, emailVerified }: Profile): Promise<Account> {
    if (!Value.Check(Email, email) || emailVerified === false) {
      throw new Problem(422, 'email-needed', 'The provider gave no confirmed e-mail address.');
    }
    const given =
      typeof name === 'string'
        ? name
            .replace(/\p{Cc}/gu, ' ')
            .trim()
            .slice(0, 100)
        : '';
    return this.accounts.create(email, given === '' ? 'New player' : given, {
      provider,
      key,
      vouched: emailVerified === true,
    });
  }

  private async link(accountId: string, { provider }: Trip, { key, email, emailVerified }: Profile): Promise<void> {
    const account = found(await this.accounts.get(accountId), 'account');
    const vouched = emailVerified === true && typeof email === 'string' && plainEmail(email) === account.email;
    if (!(await this.accounts.link(accountId, { provider, key, vouched }))) {
      throw new Problem(409, 'provider-conflict', 'One of the two accounts is already linked to another.');
    }
  }

  private async ask<Answer>(question: Promise<Answer>): Promise<Answer> {
    try {
      return await question;
    } catch (error) {
      // The message alone, since the library's errors carry tokens.
      this.logger.warn({ reason: messageOf(error) }, 'A sign-in provider failed');
      throw new Problem(502, 'provider-failed', 'The sign-in provider did not answer as it should.');
    }
  }

  /** A browser is on its way through, so a failure must end on a page too. */
  private async redirect(reply: FastifyReply, destination: () => Promise<string>): Promise<void> {
    const address = await destination().catch((error: unknown) => {
      if (error instanceof Problem || error instanceof Refusal) return `/sign-in?error=${error.code}`;
      this.logger.error({ err: error }, 'A sign-in failed');
      return '/sign-in?error=internal-error';
    });
    await reply.header('cache-control', 'no-store').redirect(address, SEE_OTHER);
  }
}
