import { oddsText } from './odds-text';
import { oddsOfFile } from './read-case';

const weapon = { kind: 'ranged', attacks: 1, skill: 3, strength: 4, ap: -1, damage: 2 };
const clean = {
  edition: '40k-10',
  weapon,
  target: { models: 1, toughness: 4, save: 3, invulnerable: null, wounds: 2 },
};
const read = (content: object | string) =>
  oddsOfFile(Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)));

it('prints the averages and both distributions', () => {
  expect(oddsText(read(clean)).split('\n').slice(0, 6)).toEqual([
    'On average: 1.00 attacks, 0.67 hits, 0.33 wounds, 0.17 unsaved, 0.33 wounds lost, 0.17 models killed',
    'Unit destroyed: 16.7%',
    '',
    'Models killed  Exactly  At least',
    `            0    83.3%      100%  ${'#'.repeat(30)}`,
    '            1    16.7%     16.7%  ######',
  ]);
});

it('reads a case typed as a datasheet prints it', () => {
  const typed = `\ufeffEdition: 40K-10\r\nWeapon: { Kind: Ranged, Attacks: "1", Skill: 3+, Strength: 4, AP: –1, Damage: 2 }\r\nTarget: { Models: 1, Toughness: 4, Save: 3+, Wounds: 2 }`;
  expect(oddsOfFile(Buffer.from(typed, 'utf16le'))).toEqual(read(clean));
});

it.each([
  ['', 'This is not one case'],
  ['{"edition": ', 'Line 1: this is neither JSON nor YAML'],
  [{ ...clean, edition: '40k-9' }, 'no odds for the edition 40k-9'],
  [{ ...clean, weapon: { ...weapon, ap: 1 } }, 'weapon.ap must be 0, or a negative number'],
  [{ ...clean, weapon: { ...weapon, damage: 'D8' } }, 'weapon.damage must be a whole number of 1 to 200, or dice'],
  [{ ...clean, weapon: { ...weapon, count: null } }, 'count is blank'],
  [{ ...clean, modifiers: { covr: true } }, 'modifiers.covr is not a known field'],
  [{ ...clean, weapons: [weapon] }, 'either weapon or weapons'],
  [{ ...clean, target: { models: 1, wounds: 1 } }, 'The target needs its toughness'],
  [' '.repeat(70_000), 'up to 64 KiB'],
])('names the fault in case %#', (content, words) => expect(() => read(content)).toThrow(words));
