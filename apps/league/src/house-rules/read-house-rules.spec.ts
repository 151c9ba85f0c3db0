import { readFileSync } from 'node:fs';
import { applyHouseRules, comparePacks, crusade10e, packWarnings, type CrusadePack } from '@warledger/rules';
import { encode } from 'iconv-lite';
import { readHouseRules } from './read-house-rules';

const example = readFileSync('docs/examples/house-rules.yaml', 'utf8');
const read = (file: string | Buffer) => readHouseRules(crusade10e, Buffer.from(file));
const packOf = (file: string) => (applyHouseRules(crusade10e, read(file)) as { pack: CrusadePack }).pack;
const names = (entries: { name: string }[]) => entries.map(({ name }) => name);

function problemOf(file: string | Buffer) {
  try {
    read(file);
  } catch (problem: any) {
    return problem;
  }
  throw new Error('It was accepted');
}
const faults = (file: string | Buffer) => problemOf(file).extras.errors;

describe('what an organiser can write', () => {
  it('changes nothing with no rules, and never the built-in pack', () => {
    const before = structuredClone(crusade10e);
    packOf(example);
    expect([packOf('{}'), crusade10e]).toEqual([before, before]);
  });

  it('overrides values, and adds, changes, replaces and removes entries', () => {
    const pack = packOf(example);
    expect(pack.force).toEqual({ startingRp: 7, maxRp: 10, rpPerBattle: 1, startingSupplyLimit: 1200 });
    expect(pack.battleSizes.map(({ id }) => id)).toEqual(['border-raid', 'incursion', 'strike-force', 'onslaught']);
    expect(names(pack.requisitions)).not.toContain('Tyrannic War Veteran');
    expect(pack.requisitions[0]).toMatchObject({ kind: 'effects', price: { base: 2 }, effects: { supplyLimit: 300 } });
    expect(pack.requisitions.at(-1)).toMatchObject({ id: 'scrap-merchant', kind: 'effects', enabled: true });
    expect(names(pack.traitTables[2].traits).slice(4)).toEqual(['Only the Swift Survive', 'Ash Walkers']);
    expect(pack.agendas.at(-1)?.deeds).toEqual([{ id: 'raised-the-banner', name: 'Raised the banner', xp: 3 }]);
    expect(packWarnings(pack)).toEqual([]);
  });

  it('finds an entry by id or by name in any case, renames it, and takes a value away with null', () => {
    const pack = packOf(
      `requisitions: {change: [{id: fresh-recruits, rename: Levies}, {name: LEVIES, price: {max: null}}]}`,
    );
    expect(pack.requisitions[5]).toMatchObject({ id: 'fresh-recruits', name: 'Levies' });
    expect(pack.requisitions[5].price).toEqual({ base: 1, per: 'honour', every: 2 });
    expect(comparePacks(crusade10e, pack)).toEqual([
      'requisitions › Levies › name: Fresh Recruits → Levies',
      'requisitions › Levies › price › max: 4 → none',
    ]);
  });

  it('takes a whole list, and shares a value by alias', () => {
    const pack = packOf('scars: {only: [{name: A, faces: &two 2}, {name: B, faces: *two}, {name: C, faces: *two}]}');
    expect(pack.scars).toEqual(['A', 'B', 'C'].map((name) => ({ name, faces: 2 })));
  });

  it('makes ids for names in any script', () => {
    const added = ['Щит 1', 'Меч 1', '戦利品', 'Saint’s Éclat'].map((name) => ({ name, scope: 'force' }));
    const ids = packOf(JSON.stringify({ counters: { add: added } })).counters.map(({ id }) => id);
    expect([new Set(ids).size, ids[3]]).toEqual([4, 'saints-eclat']);
  });

  it('warns of a row that no die can reach', () => {
    expect(packWarnings(packOf('scars: {add: [{name: Limp}]}'))).toEqual([
      expect.stringContaining('cannot reach Limp'),
    ]);
  });
});

describe('files as people save them', () => {
  it.each<[string, string | Buffer]>([
    ['a byte order mark', `\ufeff${example}`],
    ['CRLF', example.replaceAll('\n', '\r\n')],
    ['CR', example.replaceAll('\n', '\r')],
    ['UTF-16LE', encode(example, 'utf-16le', { addBOM: true })],
    ['UTF-16BE', encode(example, 'utf-16be', { addBOM: true })],
    ['Windows-1252', encode(example, 'windows-1252')],
    ['no-break spaces', example.replaceAll(' ', '\u00a0')],
    ['a fence', '```yaml\n' + example + '```\n'],
    ['whole numbers with a point', example.replace('1200', '1200.0')],
    ['document markers', `---\n${example}\n---\n`],
    ['JSON indented with tabs', JSON.stringify(read(example), null, '\t')],
  ])('reads %s', (_, file) => {
    expect(read(file)).toEqual(read(example));
    expect(read(file).relics?.add?.[0].name).toBe('Censer of Saint Éloise');
  });
});

describe('faults', () => {
  it.each([
    ['force:\n  startingRP: 7', 2, 'force.startingRP', 'Did you mean startingRp?'],
    ['# ours\npolices:\n  agendas: 0', 2, 'polices', 'Did you mean policies?'],
    ['force:\n  startingSupplyLimit: 1.000', 2, 'force.startingSupplyLimit', 'must be a whole number'],
    ['force:\n  startingSupplyLimit: 1,200', 2, 'force.startingSupplyLimit', 'must be a whole number'],
    ['force:\n  startingRp:\n', 2, 'force.startingRp', 'has no value'],
    ['force:\n  startingRp: null', 2, 'force.startingRp', 'must be a whole number'],
    ['policies:\n  noEpicHeroes: yes', 2, 'policies.noEpicHeroes', 'true or false'],
    ['policies:\n  scarSelection: dice', 2, 'policies.scarSelection', '"roll-two-keep-one"'],
    ['force:\n\tstartingRp: 7', 2, '', 'indented with a tab'],
    ['force: {maxRp: 9}\nforce: {startingRp: 1}', 2, 'force', 'given twice'],
    ['name: A\n---\nname: B', 3, '', 'second document'],
    ['name: Ours: the best', 1, '', 'put quotes around'],
    ['name: !!binary QQ==', 1, '', 'Unresolved tag'],
    ['name: "\\0"', 1, 'name', 'NUL'],
    ['name: *ours', 1, 'name', 'No &ours'],
    ['# nothing\n', 1, '', 'empty'],
    ['Dear all', 1, '', 'must hold fields'],
    ['__proto__: {name: x}', 1, '__proto__', 'not a known field'],
    ['id: mine', 1, 'id', 'not a known field'],
    ['scars:\n  - name: Limp', 1, 'scars', 'add, change, replace, remove or only'],
    ['scars:\n  remove:\n    - Fatiged', 3, 'scars.remove[0]', 'Did you mean Fatigued?'],
    ['scars:\n  add:\n    - name: Limp\n    - name: fatigued', 4, 'scars.add[1]', 'there twice'],
    ['scars:\n  change:\n    - faces: 2', 3, 'scars.change[0]', 'Say which entry'],
    ['scars:\n  only: [{name: A}]', 1, 'scars', 'maxScars is 3'],
    ['relics:\n  add:\n    - name: Orb', 3, 'relics.add[0].tier', 'is missing'],
    ['relics:\n  add:\n    - name: Orb\n      tier: antiquty', 4, 'relics.add[0].tier', 'Did you mean antiquity?'],
    ['name: A\nranks:\n  remove: [Heroic]', 2, 'ranks', 'Antiquity (in relicTiers) refers to Heroic'],
    ['ranks:\n  change:\n    - name: Blooded\n      minXp: 20', 4, 'ranks.change[0].minXp', '16 follows 20'],
    ['force:\n  maxRp: 4', 2, 'force.maxRp', 'startingRp (5) is more than maxRp (4)'],
    [
      'scoring:\n  twentyNil:\n    - {minDifference: 1, higher: 20, lower: 0}',
      3,
      'scoring.twentyNil[0].minDifference',
      'must have minDifference 0',
    ],
    [
      'requisitions:\n  change:\n    - name: Fresh Recruits\n      effects:\n        xpp: 1',
      5,
      'requisitions.change[0].effects.xpp',
      'Did you mean xp?',
    ],
  ])('%j is refused at its line', (file, line, field, words) => {
    expect(faults(file)[0]).toEqual({ line, field, detail: expect.stringContaining(words) });
  });

  it('lists several in the order of their lines, up to ten', () => {
    expect(problemOf('policies: {agendas: 11}\nforce: {maxRp: -1}').message).toBe(
      'Line 1, policies.agendas: It must be a whole number of 0 to 10. ' +
        'Line 2, force.maxRp: It must be a whole number of 0 to 1000000.',
    );
    expect(faults(Array.from({ length: 500 }, (_, n) => `k${n}: 1`).join('\n'))).toHaveLength(10);
  });

  const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');
  it.each([
    ['size', `# ${'x'.repeat(256 * 1024)}`, '256 KiB'],
    ['nesting', '['.repeat(100_000), 'deeper than 20'],
    ['an alias inside itself', 'a: &a [*a]', 'deeper than 20'],
    ['aliases that multiply', `a0: &a0 x\n${bomb}`, '100 KiB'],
    ['the number of aliases', `a: &a 1\nb: [${Array(101).fill('*a')}]`, '100 aliases'],
    ['tokens', `[${'1,'.repeat(100_000)}]`, 'tokens'],
  ])('limits %s', (_, file, words) => {
    expect(problemOf(file).message).toContain(words);
  });
});
