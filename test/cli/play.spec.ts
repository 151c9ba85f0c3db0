import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@warledger/client';
import { freePort } from '@warledger/local-stack';
import { play } from '../../apps/cli/src/play/play';
import { readScript } from '../../apps/cli/src/play/script/read-script';
import { version } from '../../package.json';
import { temporaryFolder, writeFile } from '../local-stack/support';
import { expectResultOf, fileOf, newApiKey } from '../seasons/support';
import { User, useWarledger } from '../support/warledger';
import { warledger } from './command-line';

const server = useWarledger();
const FIRST_BLOOD = fileOf('basic-first-blood');
const TWO_FORCES =
  'league: Rust\nsteps:\n- { do: force, name: Reds, faction: ORKS }\n- { do: force, name: Blues, faction: ORKS }\n';

const playThere = (file: string, key: string, url = server.host.url) =>
  warledger(['play', file, '--url', url], { WARLEDGER_API_KEY: key }).ended;

it('plays on a Warledger of its own, prints JSON alone and leaves nothing behind', async () => {
  const TMPDIR = temporaryFolder();
  const { code, stdout } = await warledger(['play', FIRST_BLOOD, '--json'], { TMPDIR }).ended;
  expect(code).toBe(0);
  expectResultOf('basic-first-blood', JSON.parse(stdout));
  expect(readdirSync(TMPDIR)).toEqual([]);
});

it('names its release', async () => {
  expect(await warledger(['--version']).ended).toMatchObject({ code: 0, stdout: `${version}\n` });
});

it('plays at an address and prints a readable result', async () => {
  const { stdout } = await playThere(FIRST_BLOOD, await newApiKey(server.host.url));
  expect(stdout.split('\n')).toEqual(
    expect.arrayContaining([
      '1  Ashen Host   1  0  0  70       3    13  1516',
      'Ashen Host: 5 RP, supply 85 of 1200, battles 1, victories 1',
      'Senekh      85   6  Blooded      6  Honours due: 1',
      expect.stringMatching(/^Refused step 7, line 11: .*Supply Limit/),
    ]),
  );
});

it('plays no step of a malformed script', async () => {
  const key = await newApiKey(server.host.url);
  const file = writeFile(join(temporaryFolder(), 'season.yaml'), `${TWO_FORCES}- { do: remove, force: Reds }\n`);
  expect(await playThere(file, key)).toEqual({ code: 1, stdout: '', stderr: 'Step 2, line 5: unit is missing.\n' });
  expect((await new User(server.host.url, { authorization: `Bearer ${key}` }).get('/me/leagues')).leagues).toEqual([]);
});

it.each([
  ['no key', '', 'set WARLEDGER_API_KEY'],
  ['a wrong key', 'wrong', 'That API key is not known'],
])('stops with its cause given %s', async (_, key, cause) => {
  expect(await playThere(FIRST_BLOOD, key)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

it('says that nothing answers at the address', async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  expect(await playThere(FIRST_BLOOD, 'any', url)).toMatchObject({
    code: 1,
    stderr: `Warledger cannot be reached at ${url}.\n`,
  });
});

it('stops at a failure that is no refusal, and names the step', async () => {
  const organiser = createClient({
    baseUrl: server.host.url,
    apiKey: await newApiKey(server.host.url),
    fetch: async (request) =>
      (await request.clone().text()).includes('Blues') ? new Response('', { status: 500 }) : fetch(request),
  });
  await expect(play(readScript(Buffer.from(TWO_FORCES)), { organiser })).rejects.toThrow(
    /^Step 1, line 4: The server answered 500\. Play stopped there/,
  );
});
