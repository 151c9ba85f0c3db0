import { Inject, Injectable } from '@nestjs/common';
import { messageOf } from '@warledger/ledger';
import { LOGGER } from '@warledger/platform';
import { createTransport, type Transporter } from 'nodemailer';
import type { Logger } from 'pino';
import { GATEWAY_SETTINGS, type GatewaySettings } from '../gateway-settings';

/** Plain text only, so that nothing a user wrote can become markup. */
export interface Letter {
  readonly subject: string;
  readonly text: string;
}

/** `later`: it surely did not go, and may yet. `abandoned`: it never will, or it may have gone already. */
export type Delivery = 'sent' | 'later' | 'abandoned';

const TIMEOUTS = { connectionTimeout: '10000', greetingTimeout: '10000', socketTimeout: '30000' };

/** nodemailer passes plain ASCII through, and a mail reader would decode whatever in it looks like an encoded word. */
function asHeader(text: string): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
  if (!line.includes('=?')) return line;
  return (line.match(/.{1,10}/gu) ?? []).map((part) => `=?UTF-8?B?${Buffer.from(part).toString('base64')}?=`).join(' ');
}

@Injectable()
export class Mailer {
  private readonly transport: Transporter | undefined;

  constructor(
    @Inject(GATEWAY_SETTINGS) private readonly settings: GatewaySettings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    if (!settings.mail) return;
    const url = new URL(settings.mail.smtpUrl);
    url.search = new URLSearchParams({ ...TIMEOUTS, ...Object.fromEntries(url.searchParams) }).toString();
    this.transport = createTransport(url.href);
  }

  get isSet(): boolean {
    return this.transport !== undefined;
  }

  linkTo(path: string): string {
    return new URL(path, this.settings.publicUrl).href;
  }

  async send(address: string, { subject, text }: Letter): Promise<Delivery> {
    if (!this.transport) return 'later';
    let reached = false;
    try {
      // A connection that breaks does not say whether the letter got through, so first see that the server is there.
      await this.transport.verify();
      reached = true;
      await this.transport.sendMail({
        from: this.settings.mail?.from,
        // As an object, so that it is never read as a list of addresses.
        to: { name: '', address },
        subject: asHeader(subject),
        text,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
      return 'sent';
    } catch (error) {
      const { code, responseCode, syscall } = error as { code?: string; responseCode?: number; syscall?: string };
      // Once it is reached, a server's words may quote the recipient's address, which has no place in a log.
      this.logger.warn({ code, responseCode, reason: reached ? undefined : messageOf(error) }, 'Mail was not sent');
      return !reached || syscall === 'connect' || (responseCode ?? 500) < 500 ? 'later' : 'abandoned';
    }
  }
}
