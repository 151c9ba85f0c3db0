import { existsSync, readFileSync, statSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { audit } from '../../apps/cli/src/operate/audit';
import { backup } from '../../apps/cli/src/operate/backup';
import { checkBackup } from '../../apps/cli/src/operate/check-backup';
import { restore } from '../../apps/cli/src/operate/restore';
import { report, useLeagues } from '../battle-resolution/support';
import { allEvents, useFiles } from '../chronicle/support';
import { eventually, PASSWORD, useOwnWarledger, User } from '../support/warledger';
import { hostOf, useCollections } from './support';

jest.setTimeout(120_000);

const [old, home] = [useOwnWarledger(), useOwnWarledger()];
const { league } = useLeagues(old as never);
const collection = useCollections();
const save = useFiles();
const moved = (user: User) => new User(home.host.url, user.headers);
const latecomer = { name: 'Latecomer', datasheet: 'Overlord', points: 85 };

let played: Awaited<ReturnType<typeof league>>;
let [file, fought, lastUnit] = ['', '', ''];
let events: any[];

beforeAll(async () => {
  played = await league();
  const { a, ana, path } = played;
  fought = (await played.conclude({ squad: { kills: 3 } })).at;
  await ana.put(`${fought}/story`, { text: 'We held the gate' });
  await ana.get('/signing-key');
  events = await allEvents(ana, path);
  await collection(old, 'scoring', 'added-by-a-later-feature').insertOne({ _id: 'x', at: new Date(7), n: 2 ** 40 });

  // With the transport down, the last command is acknowledged but is in roster's log alone.
  const { record } = old.host.services.get('roster')!.ledger['wiring'].transport as any;
  const outage = jest.spyOn(record, 'receive').mockRejectedValue(new Error('The transport is down'));
  const units = `${path}/forces/${a.forceId}/units`;
  lastUnit = (await ana.send('post', units, latecomer, { 'idempotency-key': 'last' })).body.id;
  file = `${save('')}.backup`;
  await backup(hostOf(old), file);
  outage.mockRestore();
});

it('is for its owner alone, and replaces no file', async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(backup(hostOf(old), file)).rejects.toThrow('exists already');
});

it('leaves no file when it is interrupted', async () => {
  await expect(backup(hostOf(old), `${file}2`, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  expect(existsSync(`${file}2`)).toBe(false);
});

it('refuses a file that is cut short, damaged or something else', async () => {
  const zipped = readFileSync(file);
  const plain = gunzipSync(zipped);
  const altered = (from: string, to: string) =>
    gzipSync(Buffer.from(plain.toString('latin1').replace(from, to), 'latin1'));
  const cases: [Buffer | string, string][] = [
    [zipped.subarray(0, -1), 'is cut short'],
    [zipped.subarray(0, zipped.length / 2), 'is cut short'],
    ['', 'is cut short'],
    [gzipSync(plain.subarray(0, plain.lastIndexOf('kind') - 5)), 'is cut short'],
    [altered('We held the gate', 'We lost the gate'), 'is damaged'],
    [altered('Ashen Host', 'Rusty Host'), 'does not match its hash'],
    [Buffer.concat([zipped, zipped]), 'goes on after its end'],
    ['name,points', 'is not a Warledger backup'],
    [gzipSync('{"kind":"header"}\n'), 'archive goes to `import`'],
  ];
  for (const [content, complaint] of cases) await expect(checkBackup(save(content))).rejects.toThrow(complaint);
  await expect(checkBackup('nowhere.backup')).rejects.toThrow('there is no such file');
});

it('refuses a host that is in use', async () => {
  await expect(restore(hostOf(old), await checkBackup(file))).rejects.toThrow('has accounts or leagues already');
});

it('leaves nothing behind when it is interrupted', async () => {
  const checked = await checkBackup(file);
  const interruption = new AbortController();
  const progress = (line: string) => line.includes(`commits ${checked.contents.commits},`) && interruption.abort();
  await expect(restore(hostOf(home), checked, { progress, signal: interruption.signal })).rejects.toThrow('aborted');
  expect(await collection(home, 'gateway', 'accounts').countDocuments()).toBe(0);
  expect(await audit(hostOf(home))).toMatchObject({ ok: true, leagues: 0 });
});

it('restores into a running, empty host, which keeps numbers, sign-ins, texts and keys, and goes on', async () => {
  const { a, b, ana, organiser, path } = played;
  await home.stranger().get('/signing-key');
  await restore(hostOf(home), await checkBackup(file));
  const cards = `${path}/cards/${a.forceId}`;
  await eventually(async () => expect((await moved(ana).get(cards)).cards).toHaveLength(3));
  expect(await audit(hostOf(home))).toMatchObject({ ok: true, leagues: 1 });

  expect((await allEvents(moved(ana), path)).slice(0, events.length)).toEqual(events);
  for (const route of ['/signing-key', `${path}/standings`, `${path}/members`, fought]) {
    expect((await moved(ana).send('get', route)).body).toEqual((await ana.send('get', route)).body);
  }
  expect(JSON.stringify(await moved(ana).get(fought))).toContain('We held the gate');
  await home.stranger().post('/session', { email: ana.account.email, password: PASSWORD });
  const unknown = await collection(home, 'scoring', 'added-by-a-later-feature').findOne();
  expect(unknown).toEqual({ _id: 'x', at: new Date(7), n: 2 ** 40 });

  const units = `${path}/forces/${a.forceId}/units`;
  expect((await moved(ana).send('post', units, latecomer, { 'idempotency-key': 'last' })).body.id).toBe(lastUnit);
  await moved(organiser).post(played.battles, played.played([60, 55], [report(a), report(b)]));
  const { standings } = await moved(organiser).get(`${path}/standings`);
  expect(standings.find(({ forceId }: any) => forceId === a.forceId).wins).toBe(2);
  expect((await audit(hostOf(home))).faults).toEqual([]);
});
