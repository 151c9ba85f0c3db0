import fc from 'fast-check';
import { judgeDiscord } from './answers';
import { escaped } from './markdown';
import { embedOf, fitsOneMessage } from './messages';

const HOME = 'https://warledger.example/leagues/demo';

it.each([
  ['Confirmed: Ash-born 60 (won).', 'Confirmed: Ash-born 60 (won).'],
  ['@everyone <@&12>', String.raw`\@everyone \<\@&12\>`],
  ['[win](https://x.example)', String.raw`\[win\](https\:\/\/x.example)`],
  ['||a|| ~~b~~ _c_ \\*', String.raw`\|\|a\|\| \~\~b\~\~ \_c\_ \\\*`],
  ['# Host\n- of\u202eAsh', String.raw`\# Host - of Ash`],
  ['1. Legion', String.raw`1\. Legion`],
])('escapes %j', (text, expected) => expect(escaped(text)).toBe(expected));

it('fits any news in a message, with no broken character and a link whenever it is cut', () => {
  const line = fc.tuple(fc.constantFrom('a', '*', '💀', '\\', 'b💀_'), fc.integer({ min: 1, max: 3000 }));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1, maxLength: 8 }), (parts) => {
      const lines = parts.map(([text, times]) => text.repeat(times));
      const embed = embedOf({ title: 'Promotions', lines, path: 'fixtures' }, HOME);
      expect(embed.description.length).toBeLessThanOrEqual(4096);
      expect(embed.description).not.toMatch(/\p{Cs}/u);
      expect(fitsOneMessage([embed])).toBe(true);
      const isWhole = embed.description === lines.map(escaped).join('\n');
      expect(embed.description.endsWith(`[Read it all](${HOME}/fixtures)`)).toBe(!isWhole);
    }),
    { seed: 1 },
  );
});

it('leaves room for a checkpoint, in embeds and in characters', () => {
  const embeds = (count: number, length: number) =>
    Array(count).fill({ title: 'Result', description: 'x'.repeat(length) });
  expect([embeds(9, 10), embeds(10, 10), embeds(2, 2500)].map(fitsOneMessage)).toEqual([true, false, false]);
});

it.each([
  [200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '4.5' }, '', { result: 'delivered', waitMs: 4500 }],
  [200, { 'x-ratelimit-remaining': '3', 'x-ratelimit-reset-after': '4.5' }, '', { result: 'delivered', waitMs: 2000 }],
  [429, { 'retry-after': '60' }, '<html>', { result: 'throttled', waitMs: 60_000 }],
  [400, {}, '', { result: 'rejected' }],
  [401, {}, '', { result: 'gone' }],
  [502, {}, '', { result: 'failed' }],
])('judges %d with %j', (status, headers, body, outcome) =>
  expect(judgeDiscord({ status, headers, body })).toMatchObject(outcome),
);
