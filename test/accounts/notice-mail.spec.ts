import { Runtime } from '@warledger/platform';
import { hostInOneProcess, type HostOptions } from '../../apps/cli/src/host/one-process';
import { accountsIn } from '../../apps/gateway/src/accounts/accounts';
import { startMailServer, type MailServer } from '../support/mail-server';
import { eventually, foundLeague, mongoUri, useOwnWarledger, type User } from '../support/warledger';

const options: { gateway?: HostOptions['gateway'] } = {};
let mail: MailServer, owner: User;
beforeAll(async () => {
  mail = await startMailServer();
  options.gateway = { publicUrl: 'https://league.example.test', mail: mail.settings };
});
const warledger = useOwnWarledger(options);
beforeAll(async () => void (owner = await warledger.signUp('Warden')));
afterAll(() => mail.stop());

const gateway = () => warledger.host.services.get('gateway')!;

async function subscribedLeague(settings = {}) {
  const league = await foundLeague(owner, settings);
  const ada = await warledger.signUp('Ada');
  await ada.patch('/me', { mailNotices: true });
  await league.admit(ada);
  const announce = (text: string) => owner.post(`${league.path}/announcements`, { text });
  const texts = () => mail.to(ada.account.email).map(({ text }) => text!.split('\n\n')[1]);
  /** Letters leave in order, so whatever was posted before this one has been tried by the time it arrives. */
  const flush = async () => {
    await announce('Last');
    await eventually(() => expect(texts()).toContain('Last'));
    return texts().sort();
  };
  return { ...league, ada, announce, texts, flush };
}

it("mails only those who wish, and keeps users' text as text", async () => {
  const name = '<b>Vespa</b> =?utf-8?q?x?=\u2028Bcc: other@example.test';
  const { ada, slug, admit, announce, flush } = await subscribedLeague({ name });
  const bram = await warledger.signUp('Bram');
  await admit(bram);
  const text = '<img src=x>\n.\nRCPT TO:<other@example.test>';
  await announce(text);
  const letter = await mail.letter(ada.account.email);
  expect(letter).toMatchObject({ recipients: [ada.account.email], html: false });
  expect(letter.subject).toBe(`${name.replace('\u2028', ' ')}: An organiser made an announcement.`);
  expect(letter.headers.has('bcc')).toBe(false);
  expect(letter.text).toContain(`${text}\n\nhttps://league.example.test/leagues/${slug}`);
  await flush();
  expect([mail.to(bram.account.email), mail.to('other@example.test')]).toEqual([[], []]);
});

it('tries again after a passing refusal, and not after a final one', async () => {
  const { announce, texts, flush } = await subscribedLeague();
  mail.refusals.push(550);
  await announce('Refused for good');
  await eventually(() => expect(mail.refusals).toEqual([]));
  mail.refusals.push(451);
  await announce('Refused for now');
  await eventually(() => expect(texts()).toContain('Refused for now'));
  expect(await flush()).toEqual(['Last', 'Refused for now']);
});

it('sends nothing twice after a rebuild or a restart, even if it forgot that it had posted', async () => {
  const { ada, announce, flush } = await subscribedLeague();
  await announce('Once');
  await mail.letter(ada.account.email);
  await gateway().ledger.rebuild();
  await gateway().app.get(Runtime).database.collection('notices-posted').deleteMany({});
  await warledger.restart();
  expect(await flush()).toEqual(['Last', 'Once']);
});

it('sends each letter once from two replicas', async () => {
  const { announce, texts, flush } = await subscribedLeague();
  const twin = await hostInOneProcess({ mongoUri: mongoUri(), databasePrefix: warledger.databasePrefix, ...options });
  try {
    await Promise.all(['A', 'B', 'C', 'D'].map(announce));
    await eventually(() => expect(new Set(texts()).size).toBe(4));
  } finally {
    await twin.stop();
  }
  expect(await flush()).toEqual(['A', 'B', 'C', 'D', 'Last']);
});

it('does not mail history that arrives with its old dates', async () => {
  const week = 7 * 24 * 60 * 60 * 1000;
  const ada = await warledger.signUp('Ada');
  // Commits are dated a week ago, as an import's would be.
  const { toISOString } = Date.prototype;
  const stamps = jest.spyOn(Date.prototype, 'toISOString').mockImplementation(function (this: Date) {
    const isNow = Math.abs(Date.now() - this.getTime()) < 60_000;
    return toISOString.call(isNow ? new Date(this.getTime() - week) : this);
  });
  const { path, admit } = await foundLeague(owner);
  await admit(ada);
  await owner.post(`${path}/announcements`, { text: 'Old' });
  stamps.mockRestore();
  await eventually(async () => expect((await ada.get('/me/notices')).unread).toBe(1));

  // As on a host that has only now heard of it, and where Ada has always wanted mail.
  const { database } = gateway().app.get(Runtime);
  await database.collection('notices-posted').deleteMany({});
  await accountsIn(database).updateOne({ _id: ada.account.id }, { $set: { mailNoticesSince: new Date(0) } });
  await warledger.restart();
  await owner.post(`${path}/announcements`, { text: 'New' });
  await mail.letter(ada.account.email);
  expect(mail.to(ada.account.email).map(({ text }) => text!.split('\n\n')[1])).toEqual(['New']);
});
