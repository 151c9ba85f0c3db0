import { randomUUID } from 'node:crypto';
import { freePort } from '@warledger/local-stack';
import type { HostOptions } from '../../apps/cli/src/host/one-process';
import { LAPTOP, PHONE, useBrowser, type Tab } from '../support/browser';
import { startMailServer, type MailServer } from '../support/mail-server';
import { startSignInProvider, type SignInProvider } from '../support/sign-in-provider';
import { foundLeague, PASSWORD, useOwnWarledger } from '../support/warledger';

const options: Partial<HostOptions> = {};
let provider: SignInProvider, mail: MailServer;
beforeAll(async () => {
  [provider, mail, options.port] = await Promise.all([startSignInProvider(), startMailServer(), freePort()]);
  options.gateway = {
    publicUrl: `http://127.0.0.1:${options.port}`,
    providers: provider.settings,
    mail: mail.settings,
  };
});
const warledger = useOwnWarledger(options);
const openTab = useBrowser(() => warledger.host.url);
afterAll(() => Promise.all([provider.stop(), mail.stop()]));

const heading = (tab: Tab, name: string) => tab.getByRole('heading', { name, level: 1 }).waitFor();

it.each([PHONE, LAPTOP])('resets a forgotten password by mail, by keyboard, at %i px', async (width) => {
  const { email } = (await warledger.signUp('Ada of Ash')).account;
  const tab = await openTab({ width });
  await tab.goto('/account');
  await tab.getByLabel('E-mail address').fill(email);
  await tab.keyboard.press('Tab');
  await tab.keyboard.type('not the password\n');
  await tab.getByRole('alert').getByText('do not match').waitFor();
  expect(tab.faults.splice(0)).toEqual([expect.stringContaining('401')]);
  await tab.inspect('sign-in');

  await tab.getByRole('link', { name: 'Forgotten your password?' }).press('Enter');
  await heading(tab, 'Reset your password');
  await tab.getByLabel('E-mail address').fill(email);
  await tab.keyboard.press('Enter');
  await tab.goto(/http\S+/.exec((await mail.letter(email)).text!)![0]);
  await tab.getByLabel('New password').fill('a wholly new password');
  await tab.inspect('reset-password');
  await tab.keyboard.press('Enter');
  await tab.getByText('Signed in as Ada of Ash').waitFor();
});

it.each(['Discord', 'Club sign-in'])('joins by link through %s', async (name) => {
  const owner = await warledger.signUp('Warden');
  const { path } = await foundLeague(owner, { name: 'Ember Front' });
  const invitation = await owner.post(`${path}/invitations`, { maxUses: 1 });
  provider.person = { id: randomUUID(), name: 'Bram the Bold', email: `${randomUUID()}@example.test` };

  const tab = await openTab({ width: PHONE });
  await tab.goto(invitation.path);
  await tab.getByRole('link', { name: 'Create an account to join' }).click();
  await tab.getByRole('link', { name: `Continue with ${name}` }).click();
  await tab.getByRole('button', { name: 'Join the league' }).click();
  await tab.getByRole('link', { name: 'Report a battle' }).waitFor();
  expect((await owner.get(`${path}/members`)).members.map((member: any) => member.name)).toContain('Bram the Bold');
});

it('never sends somebody who signs in to another site', async () => {
  const tab = await openTab({ as: await warledger.signUp('Ada of Ash') });
  await tab.goto('/sign-in?next=//elsewhere.invalid');
  await heading(tab, 'Home');
});

it("shows an organiser's announcement as a notice until it is read", async () => {
  const [owner, ada] = await Promise.all(['Warden', 'Ada of Ash'].map(warledger.signUp));
  const { path, admit } = await foundLeague(owner);
  await admit(ada);
  await owner.post(`${path}/announcements`, { text: 'Round two starts on Friday.' });
  const tab = await openTab({ as: ada, width: PHONE, dark: true });
  await tab.goto('/');
  await tab.getByRole('link', { name: 'Notices: 1 unread' }).waitFor();
  await tab.getByText('Start your Crusade force').waitFor();
  await tab.inspect('home');
  await tab.getByRole('button', { name: 'Mark all as read' }).click();
  await tab.getByRole('link', { name: 'Notices: 0 unread' }).waitFor();
});

it.each([PHONE, LAPTOP])('makes an API key, and erases the account, at %i px', async (width) => {
  const ada = await warledger.signUp('Ada of Ash');
  const tab = await openTab({ as: ada, width });
  await tab.goto('/account');
  await tab.getByLabel('What it is for').fill('Score bot');
  await tab.getByRole('button', { name: 'Make a key' }).click();
  const headers = { authorization: `Bearer ${await tab.getByText(/^wl_key_/).textContent()}` };
  const asKey = async () => (await warledger.stranger().send('get', '/me', undefined, headers)).status;
  expect(await asKey()).toBe(200);
  await tab.inspect('account');

  await tab.getByRole('button', { name: 'Erase my account' }).click();
  await tab.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await tab.getByRole('button', { name: 'Erase it for good' }).click();
  await heading(tab, 'Every battle on record');
  await tab.inspect('welcome');
  expect(await asKey()).toBe(401);
});
