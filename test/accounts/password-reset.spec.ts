import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startMongo } from '@warledger/local-stack';
import { connectToMongo, Runtime } from '@warledger/platform';
import { resetLink } from '../../apps/cli/src/accounts/reset-link';
import type { HostOptions } from '../../apps/cli/src/host/one-process';
import { accountsIn } from '../../apps/gateway/src/accounts/accounts';
import { issueResetLink } from '../../apps/gateway/src/accounts/reset-links';
import { startMailServer, type MailServer } from '../support/mail-server';
import { mongoUri, PASSWORD, User, useOwnWarledger } from '../support/warledger';
import { holderOf, signIn } from './support';

const publicUrl = 'https://league.example.test';
const password = 'remembered this time';
const options: { gateway?: HostOptions['gateway'] } = {};
let mail: MailServer;
beforeAll(async () => {
  mail = await startMailServer();
  options.gateway = { publicUrl, mail: mail.settings };
});
const warledger = useOwnWarledger(options);
afterAll(() => mail.stop());

const ask = (email: string, headers = {}) => warledger.stranger().send('post', '/password-resets', { email }, headers);
const complete = (link: string) =>
  warledger.stranger().send('post', '/password-resets/complete', { token: link.split('#')[1], password });
const database = () => warledger.host.services.get('gateway')!.app.get(Runtime).database;

it('mails a link to the public address, whatever the Host header says, which works once', async () => {
  const ada = await warledger.signUp('Ada');
  const { email } = ada.account;
  const { key } = await ada.post('/me/api-keys', { name: 'Bot' });
  expect((await ada.get('/host')).mail).toBe(true);
  await ask(email.toUpperCase(), { host: 'elsewhere.example.test' });
  const [link] = /https?:\S+/.exec((await mail.letter(email)).text!)!;
  expect(link).toMatch(/^https:\/\/league\.example\.test\/reset-password#[\w-]{43}$/);
  expect(JSON.stringify(await accountsIn(database()).findOne({ email }))).not.toContain(link.split('#')[1]);

  const [won, lost] = (await Promise.all([complete(link), complete(link)])).sort((a, b) => a.status - b.status);
  expect([won.status, lost.body.code]).toEqual([200, 'reset-link-spent']);
  expect((await holderOf(ada.url, won).get('/me')).email).toBe(email);
  expect((await ada.refused('get', '/me')).status).toBe(401);
  expect((await new User(ada.url, { authorization: `Bearer ${key}` }).refused('get', '/me')).status).toBe(401);
  expect((await signIn(ada.url, email, PASSWORD)).status).toBe(401);
  expect((await signIn(ada.url, email, password)).status).toBe(201);
});

it('answers and limits an address without an account just like one with', async () => {
  const { email } = (await warledger.signUp('Bram')).account;
  for (const address of ['nobody@example.test', email]) {
    const answers = [];
    for (let turn = 0; turn < 4; turn++) answers.push(await ask(address));
    expect(answers.map(({ status, body }) => body.code ?? status)).toEqual([202, 202, 202, 'too-many-attempts']);
  }
  await mail.letter(email, 3);
  expect(mail.to('nobody@example.test')).toEqual([]);
});

it('refuses a link that has expired, or that a change of password overtook', async () => {
  const cass = await warledger.signUp('Cass');
  const overtaken = await issueResetLink(database(), cass.account.email, 1);
  await cass.put('/me/password', { password: PASSWORD, newPassword: 'changed it myself' });
  const expired = await issueResetLink(database(), cass.account.email, 0);
  for (const link of [overtaken!, expired!]) expect((await complete(link)).body.code).toBe('reset-link-spent');
});

describe("the admin's link", () => {
  let dataDir: string;
  beforeEach(() => void (dataDir = mkdtempSync(join(tmpdir(), 'warledger-reset-'))));
  afterEach(() => rmSync(dataDir, { recursive: true, force: true }));

  it('works on a running Warledger named by MONGODB_URI', async () => {
    const { email } = (await warledger.signUp('Dain')).account;
    const variables = {
      MONGODB_URI: mongoUri(),
      WARLEDGER_DATABASE_PREFIX: warledger.databasePrefix,
      WARLEDGER_PUBLIC_URL: publicUrl,
    };
    const link = await resetLink(email, dataDir, variables);
    expect(link.startsWith(`${publicUrl}/reset-password#`)).toBe(true);
    expect((await complete(link)).body.email).toBe(email);
    await expect(resetLink('nobody@example.test', dataDir, variables)).rejects.toThrow('No account has the address');
  });

  it('works on a data folder, whether or not it is in use', async () => {
    const email = 'eda@example.test';
    await expect(resetLink(email, dataDir, {})).rejects.toThrow('No Warledger keeps its data in');
    const mongo = await startMongo({ dataDir });
    try {
      const connection = await connectToMongo(mongo.uri);
      await accountsIn(connection.getClient().db('warledger-gateway')).insertOne({
        _id: 'account_1',
        email,
        name: 'Eda',
        createdAt: new Date(),
      });
      await connection.close();
      expect(await resetLink(email, dataDir, {})).toMatch(/^\/reset-password#/);
    } finally {
      await mongo.stop();
    }
    expect(await resetLink(email, dataDir, {})).toMatch(/^\/reset-password#/);
  });
});
