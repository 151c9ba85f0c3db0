import type { AddressInfo } from 'node:net';
import { simpleParser, type ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './warledger';

/** A real SMTP server on loopback that keeps what it is sent. */
export async function startMailServer() {
  const received: (ParsedMail & { recipients: string[] })[] = [];
  const refusals: number[] = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo(_address, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode === undefined ? undefined : Object.assign(new Error('Refused'), { responseCode }));
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then(
        (mail) => (received.push({ ...mail, headers: mail.headers, recipients }), done()),
        done,
      );
    },
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const to = (address: string) => received.filter(({ recipients }) => recipients.includes(address));
  return {
    settings: {
      smtpUrl: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
      from: 'Warledger <ledger@example.test>',
    },
    /** The codes with which the next recipients are refused. */
    refusals,
    to,
    /** Waits for the first, second... letter to an address. */
    letter: (address: string, number = 1) =>
      eventually(() => {
        expect(to(address).length).toBeGreaterThanOrEqual(number);
        return to(address)[number - 1];
      }),
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}

export type MailServer = Awaited<ReturnType<typeof startMailServer>>;
