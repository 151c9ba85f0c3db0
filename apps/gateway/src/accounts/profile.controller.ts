import { Body, Get, Patch, Post, Put, Req, Res } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { Name } from '@warledger/contracts';
import { Asking, Caller, Field, found, HostController, Problem, Reads, Serves } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Cookies } from '../door/cookies';
import { Upstreams } from '../proxy/upstreams';
import { AccountView, ChosenPassword, GivenPassword, viewOf } from './account-schemas';
import { Accounts, type Account } from './accounts';
import { Credentials } from './credentials';
import { Erasure } from './erasure';
import { checkPassword } from './passwords';
import { Throttle } from './throttle';

class ProfileChange {
  @Field(Type.Optional(Name)) name?: string;
  @Field(Type.Optional(Type.Boolean())) mailNotices?: boolean;
}

class PasswordProof {
  @Field(Type.Optional(GivenPassword)) password?: string;
}

class PasswordChange extends PasswordProof {
  @Field(ChosenPassword) newPassword!: string;
}

@HostController('me', 'Accounts')
export class ProfileController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly erasure: Erasure,
    private readonly throttle: Throttle,
    private readonly upstreams: Upstreams,
  ) {}

  @Get()
  @Reads('account', 'Show my account', AccountView)
  async me(@Asking() caller: Caller): Promise<AccountView> {
    return viewOf(await this.accountOf(caller));
  }

  @Patch()
  @Serves(200, 'account', 'Change my name, or whether I want notices by mail', AccountView)
  async change(@Asking() caller: Caller, @Body() { name, mailNotices }: ProfileChange): Promise<AccountView> {
    const { id: accountId, name: from } = caller.account;
    const to = name?.trim() ?? from;
    if (to !== from) {
      // The leagues first: they know a name by the old one, which a retry must still find here.
      await this.upstreams.ask('league', 'accounts/rename', { body: { accountId, from, to } });
      await this.accounts.rename(accountId, to);
      await this.credentials.settle();
    }
    if (mailNotices !== undefined) await this.accounts.wantMail(accountId, mailNotices);
    return this.me(caller);
  }

  @Put('password')
  @Serves(200, 'account', 'Change my password, which ends my other sessions', AccountView)
  async changePassword(
    @Asking() caller: Caller,
    @Body() { password, newPassword }: PasswordChange,
    @Req() request: FastifyRequest,
  ): Promise<AccountView> {
    await this.prove(await this.accountOf(caller), password, request);
    await this.accounts.setPassword(caller.account.id, newPassword);
    await this.credentials.endOtherSessions(caller.account.id, this.cookies.session(request));
    return this.me(caller);
  }

  @Post('erase')
  @Serves(200, 'account', 'Erase my account for good. My history stays, under a neutral name', Type.Object({}))
  async erase(
    @Asking() caller: Caller,
    @Body() { password }: PasswordProof,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    await this.prove(await this.accountOf(caller), password, request);
    await this.erasure.erase(caller.account.id);
    this.cookies.endSession(reply);
    return {};
  }

  private async accountOf(caller: Caller): Promise<Account> {
    return found(await this.accounts.get(caller.account.id), 'account');
  }

  /** A leaked key or an unattended browser must not be enough to take an account. */
  private async prove(
    { email, passwordHash }: Account,
    password: string | undefined,
    request: FastifyRequest,
  ): Promise<void> {
    if (passwordHash === undefined) {
      if (request.headers.authorization === undefined) return;
      throw new Problem(403, 'api-key-forbidden', 'An API key cannot do that. Sign in with a browser.');
    }
    if (password === undefined) throw new Problem(403, 'password-needed', 'Give your current password.');
    await this.throttle.signIn(request.ip, email, async () => {
      // Not a 401, which would tell a client that its session had ended.
      if (!(await checkPassword(password, passwordHash)))
        throw new Problem(403, 'wrong-password', 'That is not your current password.');
    });
  }
}
