import { Body, Inject, Post, Req, Res, type OnApplicationShutdown } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { Field, HostController, LOGGER, Problem, Runtime, Serves } from '@warledger/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { Cookies } from '../door/cookies';
import { Mailer } from '../mail/mailer';
import { AccountView, ChosenPassword, Email, viewOf } from './account-schemas';
import { plainEmail } from './accounts';
import { Credentials } from './credentials';
import { issueResetLink, useResetLink } from './reset-links';
import { Throttle } from './throttle';

class ResetRequest {
  @Field(Email) email!: string;
}

class PasswordReset {
  @Field(Type.String({ minLength: 1, maxLength: 200, description: 'What follows the # in the link.' })) token!: string;
  @Field(ChosenPassword) password!: string;
}

@HostController('password-resets', 'Accounts')
export class PasswordResetsController implements OnApplicationShutdown {
  private readonly sending = new Set<Promise<void>>();

  constructor(
    private readonly runtime: Runtime,
    private readonly credentials: Credentials,
    private readonly cookies: Cookies,
    private readonly mailer: Mailer,
    private readonly throttle: Throttle,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  @Post()
  @Serves(202, 'anyone', 'Ask for a reset link by mail. The answer is the same for any address', Type.Object({}))
  async ask(@Body() { email }: ResetRequest, @Req() request: FastifyRequest): Promise<object> {
    if (!this.mailer.isSet)
      throw new Problem(422, 'mail-not-set', 'This host sends no mail. Ask its admin for a reset link.');
    await this.throttle.askForReset(request.ip, email);
    // Not awaited, or the time taken would tell which addresses have an account.
    const sending = this.mailLink(plainEmail(email))
      .catch((error: unknown) => this.logger.warn({ err: error }, 'A reset link could not be sent'))
      .finally(() => this.sending.delete(sending));
    this.sending.add(sending);
    return {};
  }

  @Post('complete')
  @Serves(200, 'anyone', 'Set a password by link and be signed in. It ends every session and API key', AccountView)
  async complete(
    @Body() { token, password }: PasswordReset,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AccountView> {
    await this.throttle.attempt(request.ip);
    const account = await useResetLink(this.runtime.database, token, password);
    await this.credentials.revokeAll(account._id);
    this.cookies.keepSession(reply, await this.credentials.startSession(account._id));
    return viewOf(account);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.sending);
  }

  private async mailLink(email: string): Promise<void> {
    const path = await issueResetLink(this.runtime.database, email, 1);
    if (path === undefined) return;
    await this.mailer.send(email, {
      subject: 'Reset your Warledger password',
      text: [
        'Choose a new password here. The link works once, for an hour.',
        this.mailer.linkTo(path),
        'If you did not ask for this, do nothing. Your password stays as it is.',
      ].join('\n\n'),
    });
  }
}
