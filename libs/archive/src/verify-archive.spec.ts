import { generateKeyPairSync } from 'node:crypto';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { deposit } from '@warledger/ledger';
import { commitmentOf, rollDice } from '@warledger/rules';
import { Links, MAX_LINE_LENGTH, verifyArchive } from '.';
import { forge } from './testing/forge';

const { privateKey } = generateKeyPairSync('ed25519');
const league = `league_${'a'.repeat(20)}`;

const committed = (seed: string) => ({ type: 'DiceCommitted', version: 1, data: { commitment: commitmentOf(seed) } });
const rolled = (seed: string, terms = {}, lie = {}) => ({
  type: 'DiceRolled',
  version: 1,
  data: { proof: { ...rollDice({ seed, nonce: 'n', purpose: 'scar', ...terms }, 1), ...lie } },
});

/** A log with a commit for each list of events, or for each object of fields. */
const log = (...commits: any[]) =>
  commits.map((given, index) => ({
    ...{ format: 1, league, source: 'roster', position: index + 1, stream: 'force/a', key: `k${index}` },
    ...{ at: '2026-03-14T19:30:00.000Z', actor: { accountId: null }, input: { type: 'Any', version: 1, data: {} } },
    ...{ events: [], correlation: { source: 'roster', position: 1 }, cause: null },
    ...(Array.isArray(given) ? { events: given } : given),
  }));

const verify = (content: string[] | Buffer) =>
  verifyArchive(Readable.from([Buffer.isBuffer(content) ? content : Buffer.from(content.join('\n'))]));

/** Mends the links after an edit, which needs no key. */
function relinked(lines: string[]) {
  const links = new Links();
  return lines.map((text) => links.write({ ...JSON.parse(text), link: undefined }).trimEnd());
}

describe('a history that its host signed', () => {
  it('may roll several purposes from one seed at once', async () => {
    const commits = log([committed('s')], [rolled('s'), rolled('s', { purpose: 'mission' })]);
    expect(await verify(forge(commits, privateKey))).toMatchObject({ rolls: 2 });
  });

  const otherDie = (rolled('s').data.proof.dice[0] % 6) + 1;
  it.each([
    ['a roll with no commitment', [[], [rolled('s')]], 'dice'],
    ['a commitment made with its roll', [[], [committed('s'), rolled('s')]], 'dice'],
    ["another stream's commitment", [[committed('s')], { stream: 'force/b', events: [rolled('s')] }], 'dice'],
    ['other dice than the seed gives', [[committed('s')], [rolled('s', {}, { dice: [otherDie] })]], 'dice'],
    ['a seed rolled again', [[committed('s')], [rolled('s')], [rolled('s', { purpose: 'mission' })]], 'dice'],
    ['two nonces for a seed', [[committed('s')], [rolled('s'), rolled('s', { purpose: 'x', nonce: 'm' })]], 'dice'],
    ['a revealed seed committed again', [[committed('s')], [rolled('s')], [committed('s')]], 'dice'],
    ['a gap in a log', [[], { position: 3 }], 'chain'],
    ["another league's commit", [[], { league: `league_${'b'.repeat(20)}` }], 'chain'],
    ['an effect before its cause', [[], { cause: { source: 'scoring', position: 1 } }], 'order'],
  ])('fails with %s', async (_what, commits, code) => {
    await expect(verify(forge(log(...commits), privateKey))).rejects.toMatchObject({ code, line: commits.length + 1 });
  });

  it('fails with a text that is not the one committed to', async () => {
    const story = deposit('story', 'We held the gate');
    const commits = log([{ type: 'StoryWritten', version: 1, data: { storyDigest: story.digest } }]);
    const withText = (text: object) => verify(forge(commits, privateKey, () => [{ kind: 'text', deposit: text }]));
    expect(await withText(story)).toMatchObject({ texts: 1 });
    await expect(withText({ ...story, text: 'We fled' })).rejects.toMatchObject({ code: 'text', line: 3 });
    await expect(withText(deposit('story', 'We fled'))).rejects.toMatchObject({ code: 'text', line: 3 });
  });
});

describe('an edit whose links were mended', () => {
  const named = [{ kind: 'member', memberId: 'member_1', name: 'Ana' }];
  const lines = forge(log([], []), privateKey, (index) => (index === 1 ? named : []));
  const edited = (from: string, to: string) => relinked(lines.map((line) => line.replace(from, to)));

  it.each([
    ['a commit', edited('"k1"', '"k9"'), 'hash', 3],
    ['a name', edited('Ana', 'Ben'), 'checkpoint', 5],
    ['the last commit', relinked(lines.toSpliced(2, 1)), 'checkpoint', 4],
    ['the checkpoint', edited('"events":0', '"events":1'), 'signature', 5],
    ['the version', edited('"version":1,"league"', '"version":2,"league"'), 'later-version', 1],
  ])('to %s still shows', async (_what, content, code, line) => {
    await expect(verify(content)).rejects.toMatchObject({ code, line });
  });
});

describe('a file', () => {
  const lines = forge(log([{ type: 'Named', version: 1, data: { name: 'Ætherwing 🦅\u2028' } }]), privateKey);

  it('reads the same a byte at a time, gzipped or in UTF-16', async () => {
    const text = `\uFEFF${lines.join('\r\n')}`;
    for (const bytes of [Buffer.from(text), gzipSync(text), Buffer.from(text, 'utf16le').swap16()]) {
      const { checkpoint } = await verifyArchive(Readable.from([...bytes].map((byte) => Buffer.of(byte))));
      expect(checkpoint.events).toBe(1);
    }
  });

  const nested = lines[1].replace('"name"', `"deep":${'['.repeat(100_000)}${']'.repeat(100_000)},"name"`);
  it.each([
    ['nothing', Buffer.alloc(0), 'not-an-archive', 1],
    ['a spreadsheet', ['Unit,Points', 'Captain,80'], 'not-an-archive', 1],
    ['null', [lines[0], 'null'], 'unreadable', 2],
    ['deep nesting', [lines[0], nested], 'unreadable', 2],
    ['an endless line', gzipSync(`${lines[0]}\n${'x'.repeat(MAX_LINE_LENGTH + 1)}`), 'too-large', 2],
    ['endless blank lines', gzipSync('\n'.repeat(1_000_000)), 'too-large', 1001],
    ['half a gzip', gzipSync(lines.join('\n')).subarray(0, 30), 'unreadable', 1],
  ])('of %s is refused', async (_what, content, code, line) => {
    await expect(verify(content)).rejects.toMatchObject({ code, line });
  });
});
