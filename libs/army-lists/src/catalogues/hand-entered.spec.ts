import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRefused, priceLoadout, type Datasheet, type LoadoutChoice } from '@warledger/rules';
import fc from 'fast-check';
import { parse } from 'yaml';
import { catalogueFile, pointsYaml } from '../testing';
import { readCatalogue } from './read-catalogue';
import { UnreadableCatalogue } from './unreadable-catalogue';

const example = readFileSync(join(__dirname, '../../../../docs/examples/discipline-masters.yaml'), 'utf8');
const read = (text: string) => readCatalogue([catalogueFile('cadre.yaml', text)]);
const pick = (model: number, option: string, choice: string): LoadoutChoice => ({ model, option, choice });
const mount = (model: number) => pick(model, 'Mount', 'Mounted Discipline Master');
const officer = (model: number) => pick(model, 'Officer of the Line', 'Officer of the Line (3)');

let cadre: Datasheet;
beforeAll(async () => {
  cadre = (await read(example)).catalogue.datasheets[0]!;
});

describe('the Discipline Master Cadre', () => {
  it('keeps figures as they are printed', () => {
    expect(cadre.models.map(({ characteristics }) => characteristics[0]?.value)).toEqual(['6', '12']);
    const fist = cadre.weapons.find(({ name }) => name === 'Power fist');
    expect(fist?.characteristics.map(({ value }) => value)).toEqual(['-3', 'A', '+4', '2', '2']);
  });

  it('makes each model its own unit, with its own profile, wargear and rules', () => {
    const choices = [
      mount(1),
      pick(1, 'Pistol exchange', 'Plasma pistol'),
      pick(1, 'Second weapon', 'Power fist'),
      officer(1),
      pick(2, 'Second weapon', 'Chainsword'),
      pick(2, 'Assault weapon', 'Bolter'),
    ];
    const rules = ['Among the Ranks', 'Instil Order', 'Irregulars'];
    expect(priceLoadout(cadre, { models: 3, choices })).toEqual({
      points: 145,
      lines: [
        { label: '1 model', points: 30 },
        { label: '2 more at 30 each', points: 60 },
        { label: 'Model 1: Mounted Discipline Master', points: 10 },
        { label: 'Model 1: Plasma pistol', points: 5 },
        { label: 'Model 1: Power fist', points: 15 },
        { label: 'Model 1: Officer of the Line (3)', points: 20 },
        { label: 'Model 2: Chainsword', points: 2 },
        { label: 'Model 2: Bolter', points: 3 },
      ],
      units: [
        {
          name: 'Mounted Discipline Master',
          models: 1,
          points: 80,
          wargear: ['Frag grenades', 'Plasma pistol', 'Power fist'],
          rules: [...rules, 'Outflank', 'Bulky (2)', 'Impact (S)', 'Officer of the Line (3)'],
        },
        {
          name: 'Discipline Master',
          models: 1,
          points: 35,
          wargear: ['Militia pistol', 'Frag grenades', 'Chainsword', 'Bolter'],
          rules,
        },
        { name: 'Discipline Master', models: 1, points: 30, wargear: ['Militia pistol', 'Frag grenades'], rules },
      ],
    });
  });

  it('prices any legal loadout', () => {
    const officers = {
      'Militia pistol': 0,
      Laspistol: 1,
      'Bolt pistol': 2,
      'Blast pistol': 3,
      'Needle pistol': 5,
      'Hand flamer': 5,
      'Plasma pistol': 5,
      'Charnabal weapon': 5,
      'Power weapon': 10,
      'Power fist': 15,
    };
    const prices = {
      Mount: { 'Mounted Discipline Master': 10 },
      'Pistol exchange': officers,
      'Second weapon': { ...officers, 'Close combat weapon': 0, Chainsword: 2, Chainaxe: 2 },
      'Assault weapon': {
        'Militia rifle': 0,
        'Militia carbine': 0,
        'Militia shotgun': 0,
        'Las-lock': 1,
        Lasrifle: 1,
        Bolter: 3,
      },
    };
    const model = fc.tuple(
      ...Object.entries(prices).map(([option, list]) =>
        fc.subarray(
          Object.entries<number>(list).map(([choice, cost]) => ({ option, choice, cost })),
          { maxLength: 1 },
        ),
      ),
    );
    fc.assert(
      fc.property(fc.array(model, { minLength: 1, maxLength: 6 }), (models) => {
        const choices = models.flatMap((picks, i) =>
          picks.flat().map(({ option, choice }) => pick(i + 1, option, choice)),
        );
        const each = models.map((picks) => picks.flat().reduce((total, { cost }) => total + cost, 30));
        expect(priceLoadout(cadre, { models: models.length, choices })).toMatchObject({
          points: each.reduce((a, b) => a + b),
          units: each.map((points) => ({ points })),
        });
      }),
      { seed: 30_000, numRuns: 200 },
    );
  });

  it.each([
    [7, [], 'illegal-unit-size', 'has 1 to 6 models; this unit has 7'],
    [2, [officer(1), officer(2)], 'option-limit', 'only by 1 model in a unit; here 2 take it'],
    [
      1,
      [pick(1, 'Second weapon', 'Power fist'), pick(1, 'Second weapon', 'Chainaxe')],
      'one-choice-per-model',
      'Second weapon',
    ],
    [1, [pick(1, 'Pistol exchange', 'Chainsword')], 'choice-not-offered', 'does not offer Chainsword'],
    [2, [mount(3)], 'no-such-model', 'model 3; the unit has 2 models'],
    [2, [{ option: 'Mount', choice: 'Mounted Discipline Master' }], 'model-not-named', 'say which'],
    [1, [pick(1, 'Jump pack', 'Jump pack')], 'unknown-option', 'no option called Jump pack'],
  ])('refuses loadout %#', (models, choices, code, says) => {
    expect(priceLoadout(cadre, { models, choices })).toEqual({
      refused: { code, detail: expect.stringContaining(says) },
    });
  });
});

describe('a hand-entered file', () => {
  it('may be JSON', async () => {
    const { catalogue } = await read(JSON.stringify(parse(example), null, 2));
    expect(catalogue.datasheets[0]).toMatchObject({ sizes: cadre.sizes, options: cadre.options, lists: cadre.lists });
  });

  it.each([
    ['eachModelIsAUnit', 'eachModelIsAUnt', 'eachModelIsAUnt is not a known field'],
    ['points: 20', 'points: -20', 'points must be a whole number from 0 to 1000000'],
    ['gives: rule', 'gives: magic', 'gives must be wargear or rule or model'],
    ['minModels: 1', 'minModels: 7', 'minModels is 7, above maxModels of 6'],
    ['lists: [Militia Assault Weapons]', 'lists: [Guns]', 'there is no list called Guns'],
    ['replaces: Militia pistol', 'replaces: Sabre', "Sabre is not among the datasheet's wargear"],
  ])('names the line where %s became %s', async (from, to, says) => {
    const line = example.split('\n').findIndex((text) => text.includes(from)) + 1;
    await expect(read(example.replace(from, to))).rejects.toThrow(`cadre.yaml cannot be read: line ${line}: ${says}.`);
  });

  it('is not mixed with another game', async () => {
    const files = [catalogueFile('a', example), catalogueFile('b', pointsYaml())];
    await expect(readCatalogue(files)).rejects.toMatchObject({ code: 'catalogue-ambiguous' });
  });

  it('is priced or refused when lines go missing', async () => {
    const lines = example.slice(0, example.indexOf('    weapons:')).split('\n');
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(lines.length), { maxLength: 3 }), async (lost) => {
        const outcome = await read(lines.filter((_, i) => !lost.includes(i)).join('\n')).catch((error: unknown) => {
          if (!(error instanceof UnreadableCatalogue)) throw error;
        });
        if (outcome) expect(isRefused(priceLoadout(outcome.catalogue.datasheets[0]!, { models: 6 }))).toBe(false);
      }),
      { seed: 30_000, numRuns: 60 },
    );
  }, 60_000);
});
