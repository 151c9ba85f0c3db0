export interface MailSettings {
  /** `smtp://` or `smtps://`, with the user and password in it. */
  readonly smtpUrl: string;
  readonly from: string;
}

export function readMailSettings(given: (name: string) => string | undefined): MailSettings | undefined {
  const [smtpUrl, from] = [given('WARLEDGER_SMTP_URL'), given('WARLEDGER_MAIL_FROM')];
  if (smtpUrl === undefined) return undefined;
  // Without a host, nodemailer would pick one itself.
  if (!/^smtps?:\/\//.test(smtpUrl) || !URL.canParse(smtpUrl) || new URL(smtpUrl).hostname === '') {
    throw new Error(
      'WARLEDGER_SMTP_URL must be an smtp:// or smtps:// address, with any special characters in its password percent-encoded.',
    );
  }
  if (!from?.includes('@')) throw new Error('WARLEDGER_MAIL_FROM must be the address that mail is sent from.');
  return { smtpUrl, from };
}
