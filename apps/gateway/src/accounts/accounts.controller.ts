import { Body, Delete, Post, Req, Res } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { Name } from '@warledger/contracts';
import { Field, HostController, Serves } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Cookies } from '../door/cookies';
import { AccountView, ChosenPassword, Email, GivenPassword, viewOf } from './account-schemas';
import { Accounts, type Account } from './accounts';
import { Credentials } from './credentials';
import { Throttle } from './throttle';

class SignUp {
  @Field(Email) email!: string;
  @Field(Name) name!: string;
  @Field(ChosenPassword) password!: string;
}

class SignIn {
  @Field(Email) email!: string;
  @Field(GivenPassword) password!: string;
}

@HostController('', 'Accounts')
export class AccountsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly throttle: Throttle,
  ) {}

  @Post('accounts')
  @Serves(201, 'anyone', 'Sign up, and be signed in', AccountView)
  async signUp(
    @Body() { email, name, password }: SignUp,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AccountView> {
    await this.throttle.attempt(request.ip);
    return this.admit(await this.accounts.create(email, name, password), reply);
  }

  @Post('session')
  @Serves(201, 'anyone', 'Sign in', AccountView)
  async signIn(
    @Body() { email, password }: SignIn,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AccountView> {
    const account = await this.throttle.signIn(request.ip, email, () => this.accounts.withPassword(email, password));
    return this.admit(account, reply);
  }

  @Delete('session')
  @Serves(200, 'anyone', 'Sign out', Type.Object({}))
  async signOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<object> {
    const token = this.cookies.session(request);
    if (token) await this.credentials.endSession(token);
    this.cookies.endSession(reply);
    return {};
  }

  private async admit(account: Account, reply: FastifyReply): Promise<AccountView> {
    this.cookies.keepSession(reply, await this.credentials.startSession(account._id));
    return viewOf(account);
  }
}
