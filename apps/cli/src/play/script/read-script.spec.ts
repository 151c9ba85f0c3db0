import { stringify } from 'yaml';
import { MAX_SCRIPT_BYTES, readScript } from './read-script';

const force = (name: string) => ({ do: 'force', name, faction: 'ORKS' });
const unit = (force: string) => ({ do: 'unit', force, name: 'Bjørn', datasheet: 'Warboss', points: 1075, models: 1 });
const side = (force: string) => ({ force, vp: 50, units: [{ name: 'Bjørn', outOfAction: 4 }] });
const battle = { do: 'battle', id: '1', size: 'strike-force', sides: [side('Reds'), side('Blues')] };
const opening = [force('Reds'), force('Blues'), unit('Reds'), unit('Blues')];
const season = { league: 'Rust', steps: [...opening, battle] };
const json = JSON.stringify(season, null, 2);
const yaml = stringify(season);

const read = (file: string | Buffer) => readScript(Buffer.from(file));
/** The step is the fifth, and is on line 7. */
const withStep = (step: string) =>
  ['league: Rust', 'steps:', ...opening.map((each) => `  - ${JSON.stringify(each)}`), `  - ${step}`].join('\n');

it.each<[string, string | Buffer]>([
  ['JSON', json],
  ['YAML', yaml],
  ['JSON indented with tabs', JSON.stringify(season, null, '\t')],
  ['a trailing comma', json.replace('"models": 1', '"models": 1,')],
  ['a byte order mark', `\ufeff${json}`],
  ['CRLF', yaml.replaceAll('\n', '\r\n')],
  ['CR', yaml.replaceAll('\n', '\r')],
  ['UTF-16LE', Buffer.from(`\ufeff${yaml}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${json}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(yaml, 'latin1')],
  ['numbers in quotes', json.replaceAll('1075', '"1075"')],
  ['a thousands separator', yaml.replaceAll('1075', '1,075')],
  ['an id that is a number', yaml.replace('"1"', '1')],
  ['fields in another case', yaml.replaceAll('outOfAction', 'Out of Action').replaceAll('do: unit', 'Do: Unit')],
  ['a size by its name', yaml.replace('strike-force', 'Strike Force')],
  ['empty fields', json.replace('"vp": 50', '"vp": 50, "marked": null, "agendas": ""')],
])('reads %s', (_, file) => {
  const { lines, ...script } = read(file);
  expect(script).toEqual(season);
});

it('keeps a name that looks like a number as it was typed', () => {
  expect(read(withStep('{ do: force, name: 007, faction: true }')).steps[4]).toMatchObject({
    name: '007',
    faction: 'true',
  });
});

it('follows anchors and merges', () => {
  const file =
    'league: Rust\nsteps:\n  - &first { do: force, name: Reds, faction: ORKS }\n  - { <<: *first, name: Blues }';
  expect(read(file)).toEqual({ league: 'Rust', steps: [force('Reds'), force('Blues')], lines: [3, 4] });
});

it('leaves the numbers and truths of house rules as they are', () => {
  const houseRules = { force: { startingRp: 7 }, policies: { noEpicHeroes: true } };
  expect(read(stringify({ ...season, houseRules })).houseRules).toEqual(houseRules);
});

it('takes a day alone as noon UTC', () => {
  const { steps } = read(withStep(JSON.stringify({ ...battle, playedAt: '2026-03-14' })));
  expect(steps[4]).toMatchObject({ playedAt: '2026-03-14T12:00:00Z' });
});

it.each<[string | object, string]>([
  ['{ do: dance }', 'do must be one of force, unit, remove, battle, honour, requisition, dispute, void, amend.'],
  ['{ do: constructor }', 'do must be one of'],
  ['just words', 'do must be one of'],
  ['{ do: remove, force: Reds }', 'unit is missing.'],
  ['{ do: remove, force: Reds, unti: Bjørn }', 'unti is not a known field.'],
  ['{ do: remove, force: Reds, unit: Bjørn, Unit: Bjørn }', 'unit is given twice.'],
  ['{ do: remove, force: Reds, unit: Bjørn, __proto__: { a: 1 } }', '__proto__ is not a known field.'],
  ['{ do: remove, force: Greens, unit: Bjørn }', 'No earlier step starts a force named Greens.'],
  ['{ do: remove, force: Reds, unit: Björk }', 'No earlier step adds a unit named Björk to Reds.'],
  ['{ do: void, battle: 9 }', 'No earlier battle has the id 9.'],
  ['{ do: honour, force: Reds, unit: Bjørn }', 'An honour needs a trait, a relic, or a weapon'],
  ['{ do: requisition, force: Reds, name: bribe }', 'name must be one of increase-supply-limit,'],
  [force('reds'), 'An earlier force is named reds.'],
  [{ ...unit('Reds'), points: '1.000' }, 'points must be a whole number'],
  [{ ...unit('Reds'), points: -5 }, 'points must be a whole number'],
  [{ ...battle, size: 'huge' }, 'size must be one of incursion, strike-force, onslaught.'],
  [{ ...battle, sides: [side('Reds')] }, 'sides must be a list of 2 to 16 items.'],
  [{ ...battle, playedAt: '01/02/2026' }, 'playedAt must be a date and time with its offset'],
  [{ ...battle, playedAt: '2026-02-30' }, 'playedAt must be a date and time with its offset'],
])('gives the step and line of %j', (step, complaint) => {
  const file = withStep(typeof step === 'string' ? step : JSON.stringify(step));
  expect(() => read(file)).toThrow(`Step 4, line 7: ${complaint}`);
});

it('points at the very line inside a long step', () => {
  const lines = yaml.split('\n');
  const at = lines.findLastIndex((line) => line.includes('outOfAction'));
  expect(() => read(lines.with(at, lines[at].replace('4', '7')).join('\n'))).toThrow(
    `Step 4, line ${at + 1}: sides[1].units[0].outOfAction must be a whole number of 1 to 6.`,
  );
});

const doubling = Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

it.each<[string, string | Buffer, string | RegExp]>([
  ['an empty file', '', 'This is not a season script'],
  ['a letter', 'Dear all', 'This is not a season script'],
  ['no league', 'steps: []', 'Line 1: league is missing.'],
  ['a file cut short', json.slice(0, 200), /^Line \d+: This is neither JSON nor YAML/],
  ['a field given twice', 'league: A\nleague: B\nsteps: []', 'Line 2: league is given twice.'],
  ['two documents', `${yaml}---\n${yaml}`, 'a second begins here'],
  ['too many bytes', Buffer.alloc(MAX_SCRIPT_BYTES + 1, ' '), 'up to 4 MB'],
  ['deep nesting', `${'['.repeat(100)}${']'.repeat(100)}`, 'may nest 64 levels deep'],
  ['very deep nesting', `${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'may nest 64 levels deep'],
  ['aliases that double', `a0: &a0 [x]\n${doubling}`, 'An alias cannot be followed'],
  ['an alias that holds itself', 'league: A\nsteps: &steps [*steps]', 'aliases included'],
])('refuses %s', (_, file, complaint) => {
  expect(() => read(file)).toThrow(complaint);
});
