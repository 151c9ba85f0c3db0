import { Body, Delete, Get, Post, Req, Res } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Name } from '@warledger/contracts';
import { Asking, Caller, Field, found, HostController, Serves } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Cookies } from '../door/cookies';
import { Accounts, type Account } from './accounts';
import { Credentials } from './credentials';
import { Throttle } from './throttle';

const Email = Type.String({ format: 'email', maxLength: 254 });

class SignUp {
  @Field(Email) email!: string;
  @Field(Name) name!: string;
  @Field(Type.String({ minLength: 10, maxLength: 200 })) password!: string;
}

class SignIn {
  @Field(Email) email!: string;
  @Field(Type.String({ minLength: 1, maxLength: 200 })) password!: string;
}

const AccountView = Type.Object({ id: Type.String(), email: Type.String(), name: Type.String() }, { title: 'Account' });
type AccountView = Static<typeof AccountView>;

function viewOf({ _id, email, name }: Account): AccountView {
  return { id: _id, email, name };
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
    await this.throttle.signUp(request.ip);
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

  @Get('me')
  @Serves(200, 'account', 'Show my account', AccountView)
  async me(@Asking() caller: Caller): Promise<AccountView> {
    return viewOf(found(await this.accounts.get(caller.account.id), 'account'));
  }

  private async admit(account: Account, reply: FastifyReply): Promise<AccountView> {
    this.cookies.keepSession(reply, await this.credentials.startSession(account._id));
    return viewOf(account);
  }
}
