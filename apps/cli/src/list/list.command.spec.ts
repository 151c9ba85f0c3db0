import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newRecruitCrusadeJson } from '../../../../libs/army-lists/src/testing';
import { listCommand } from './list.command';

const folder = mkdtempSync(join(tmpdir(), 'warledger-list-'));
const [crusade, letter] = [join(folder, 'crusade.json'), join(folder, 'letter.txt')];
writeFileSync(crusade, newRecruitCrusadeJson);
writeFileSync(letter, 'Dear all');
afterAll(() => rmSync(folder, { recursive: true }));

async function list(...args: string[]) {
  const run = { stdout: '', stderr: '', exitCode: 0 };
  const log = jest.spyOn(console, 'log').mockImplementation((text) => (run.stdout += text));
  await listCommand()
    .exitOverride()
    .configureOutput({ writeErr: (text) => (run.stderr += text) })
    .parseAsync(args, { from: 'user' })
    .catch((error) => (run.exitCode = error.exitCode));
  log.mockRestore();
  return run;
}

it('prints a table', async () => {
  expect((await list(crusade)).stdout.split('\n')).toEqual([
    'The Lantern Vigil',
    'LANTERN WARDENS, Night Watch, read as newrecruit-json',
    '',
    'Unit                                    Models  Points  XP  Notes',
    'Marsh Scouts                                 5      65   0',
    'Captain Ysolde Marrow (Warden Captain)       1     100  17  Warlord; Enhancement: Beacon Mantle; Honour: Steady Hand; Honour: The Last Wick',
    'First Watch (Warden Squad)                  10     120   7  Honour: Watch maul; Scar: Deep Scars',
    'Beacon Tank                                  1     150   3',
    '',
    '4 units, 435 points, Supply Limit 1200, RP 3, battles 4, victories 2',
  ]);
});

it('prints JSON alone', async () => {
  expect(JSON.parse((await list(crusade, '--json')).stdout)).toMatchObject({ points: 435, crusade: { rp: 3 } });
});

it.each([
  ['a letter', letter, /^This is not an army list; .*\.\n$/],
  ['a missing file', join(folder, 'missing'), /^Cannot read .*: there is no such file\.\n$/],
  ['a folder', folder, /^Cannot read .*: it is a folder\.\n$/],
])('fails with one sentence for %s', async (_, file, sentence) => {
  expect(await list(file, '--json')).toEqual({ stdout: '', stderr: expect.stringMatching(sentence), exitCode: 1 });
});
