import { randomUUID } from 'node:crypto';
import { freePort } from '@warledger/local-stack';
import { Runtime } from '@warledger/platform';
import type { HostOptions } from '../../apps/cli/src/host/one-process';
import { issueResetLink } from '../../apps/gateway/src/accounts/reset-links';
import { readPublicSettings } from '../../apps/gateway/src/gateway-settings';
import { startSignInProvider, type Person, type SignInProvider } from '../support/sign-in-provider';
import { PASSWORD, User, useOwnWarledger } from '../support/warledger';

const options: { port?: number; gateway?: HostOptions['gateway'] } = {};
let provider: SignInProvider;
beforeAll(async () => {
  provider = await startSignInProvider();
  options.port = await freePort();
  options.gateway = { publicUrl: `http://127.0.0.1:${options.port}`, providers: provider.settings };
});
const warledger = useOwnWarledger(options);
afterAll(() => provider.stop());
afterEach(() => void Object.assign(provider, { wrongClaims: {}, wrongKey: false }));

const somebody = (parts: Partial<Person> = {}): Person => ({
  id: randomUUID(),
  name: 'Ada of Ash',
  email: `${randomUUID()}@example.test`,
  ...parts,
});

/** Keeps cookies, and takes one redirect at a time. */
class Browser {
  private readonly jar = new Map<string, string>();

  constructor(signedIn?: User) {
    this.keep(signedIn?.headers.cookie.split('; ') ?? []);
  }

  get user() {
    return new User(warledger.host.url, { cookie: [...this.jar.values()].join('; ') });
  }

  async open(address: string) {
    const response = await fetch(new URL(address, warledger.host.url), {
      redirect: 'manual',
      headers: this.user.headers,
    });
    this.keep(response.headers.getSetCookie());
    return response.headers.get('location')!;
  }

  /** The address that the provider sends the browser back to. */
  async agree(id: string, person: Person | undefined, returnTo = '/home') {
    provider.person = person;
    return this.open(await this.open(`/api/v1/sign-in/${id}?return=${encodeURIComponent(returnTo)}`));
  }

  async signIn(id: string, person: Person | undefined, returnTo?: string) {
    return this.open(await this.agree(id, person, returnTo));
  }

  async agreeToLink(id: string, person: Person) {
    provider.person = person;
    const { body, headers } = await this.user.send('post', `/me/providers/${id}`, { return: '/account' });
    this.keep([headers['set-cookie']].flat());
    return this.open(body.url);
  }

  async link(id: string, person: Person) {
    return this.open(await this.agreeToLink(id, person));
  }

  async account() {
    return (await this.user.get('/host')).account;
  }

  private keep(lines: string[]) {
    for (const line of lines) this.jar.set(line.split('=')[0], line.split(';')[0]);
  }
}

it('lists its providers, and none of their secrets', async () => {
  expect((await warledger.stranger().get('/host')).providers).toEqual([
    { id: 'discord', name: 'Discord', path: '/api/v1/sign-in/discord' },
    { id: 'oidc', name: 'Club sign-in', path: '/api/v1/sign-in/oidc' },
  ]);
  expect(await new Browser().open('/api/v1/sign-in/other')).toBe('/sign-in?error=provider-not-found');
});

describe.each(['discord', 'oidc'])('%s', (id) => {
  it('makes an account the first time, and finds it again although the address has changed', async () => {
    const [person, first, second] = [somebody(), new Browser(), new Browser()];
    expect(await first.signIn(id, person, '/join/abc?x=1')).toBe('/join/abc?x=1');
    expect(await first.account()).toMatchObject({
      name: 'Ada of Ash',
      email: person.email,
      hasPassword: false,
      providers: [id],
    });
    expect(await second.signIn(id, { ...person, email: 'moved@example.test' }, '//elsewhere.example.test')).toBe('/');
    expect(await second.account()).toEqual(await first.account());
  });

  it('never matches by address, but links while signed in', async () => {
    const bram = await warledger.signUp('Bram');
    const [person, browser] = [somebody({ email: bram.account.email }), new Browser()];
    expect(await browser.signIn(id, person)).toBe('/sign-in?error=email-conflict');
    expect(await browser.account()).toBeUndefined();
    expect(await new Browser(bram).link(id, person)).toBe('/account');
    await browser.signIn(id, person);
    expect((await browser.account()).id).toBe(bram.account.id);
    expect(await new Browser(await warledger.signUp('Cass')).link(id, person)).toBe('/sign-in?error=provider-conflict');
    expect((await bram.delete(`/me/providers/${id}`)).providers).toEqual([]);
  });

  it.each([
    ['sign-in-cancelled', undefined],
    ['email-needed', somebody({ email: undefined })],
    ['email-needed', somebody({ verified: false })],
  ])('comes back with %s', async (code, person) => {
    expect(await new Browser().signIn(id, person)).toBe(`/sign-in?error=${code}`);
  });

  it("refuses an answer that was meant for another browser's sign-in", async () => {
    const theirs = new URL(await new Browser().agree(id, somebody()));
    const browser = new Browser();
    expect(await browser.open(theirs.href)).toBe('/sign-in?error=sign-in-expired');
    await browser.agree(id, somebody());
    expect(await browser.open(theirs.href)).toBe('/sign-in?error=sign-in-expired');
    theirs.searchParams.set('state', new URL(await browser.agree(id, somebody())).searchParams.get('state')!);
    expect(await browser.open(theirs.href)).toBe('/sign-in?error=provider-failed');
    expect(await browser.account()).toBeUndefined();
  });
});

it.each([
  { wrongClaims: { nonce: 'another' } },
  { wrongClaims: { aud: 'another' } },
  { wrongClaims: { exp: 1 } },
  { wrongKey: true },
])('refuses an ID token with %j', async (fault) => {
  Object.assign(provider, fault);
  expect(await new Browser().signIn('oidc', somebody())).toBe('/sign-in?error=provider-failed');
});

it('links nothing once the session that asked has ended', async () => {
  const dain = await warledger.signUp('Dain');
  const browser = new Browser(dain);
  const back = await browser.agreeToLink('oidc', somebody());
  await dain.delete('/session');
  expect(await browser.open(back)).toBe('/sign-in?error=sign-in-expired');
});

it('keeps a way in for an account without a password, which a key can neither take nor erase', async () => {
  const browser = new Browser();
  await browser.signIn('discord', somebody());
  const { user } = browser;
  const bot = new User(user.url, { authorization: `Bearer ${(await user.post('/me/api-keys', { name: 'Bot' })).key}` });
  expect((await user.refused('delete', '/me/providers/discord')).code).toBe('last-way-in');
  expect((await bot.refused('put', '/me/password', { newPassword: PASSWORD })).code).toBe('api-key-forbidden');
  expect((await bot.refused('post', '/me/erase', {})).code).toBe('api-key-forbidden');
  await user.post('/me/erase', {});
  expect(await browser.account()).toBeUndefined();
});

it('unlinks, at a password reset, a provider that never vouched for the address', async () => {
  const eda = await warledger.signUp('Eda');
  const { email } = eda.account;
  await new Browser(eda).link('discord', somebody());
  await new Browser(eda).link('oidc', somebody({ email }));
  const link = await issueResetLink(warledger.host.services.get('gateway')!.app.get(Runtime).database, email, 1);
  const account = await warledger
    .stranger()
    .post('/password-resets/complete', { token: link!.split('#')[1], password: PASSWORD });
  expect(account.providers).toEqual(['oidc']);
});

it.each([
  [{ WARLEDGER_DISCORD_CLIENT_ID: 'a' }, 'WARLEDGER_DISCORD_CLIENT_SECRET must be set'],
  [{ WARLEDGER_DISCORD_CLIENT_ID: 'a', WARLEDGER_DISCORD_CLIENT_SECRET: 'b' }, 'WARLEDGER_PUBLIC_URL must be set'],
  [{ WARLEDGER_OIDC_ISSUER: 'http://id.example.test' }, 'WARLEDGER_OIDC_ISSUER must be an https'],
  [{ WARLEDGER_SMTP_URL: 'mail.example.test' }, 'WARLEDGER_SMTP_URL must be an smtp'],
  [{ WARLEDGER_SMTP_URL: 'smtp://mail.example.test' }, 'WARLEDGER_MAIL_FROM must be'],
])('names what is wrong with the settings %j', (variables, complaint) => {
  expect(() => readPublicSettings(variables)).toThrow(complaint);
});
