import { blankDatasheet, choicesForWargear, matchDatasheet, mergeCatalogues, priceLoadout } from '.';
import type { Catalogue, Datasheet } from '.';

const sheet = (name: string, faction: string, more: Partial<Datasheet> = {}) => ({
  ...blankDatasheet(name, faction),
  ...more,
});
const size = (minModels: number, maxModels: number, points: number) => ({ minModels, maxModels, points });

describe('matchDatasheet', () => {
  const traitors = { factionKeywords: ['HERETIC ASTARTES'] };
  const sheets = [
    ...['Khorne Berzerkers', 'Chaos Rhino', 'Chaos Spawn', 'Khârn the Betrayer'].map((name) =>
      sheet(name, 'World Eaters'),
    ),
    ...['Chaos Rhino', 'Legionaries', 'Chosen'].map((name) => sheet(name, 'Chaos Space Marines', traitors)),
    sheet('Legionaries', 'Chaos Daemons', traitors),
    ...['Rhino', 'Fenrisian Wolves', 'Gladiator Lancer', 'Gladiator Reaper'].map((name) =>
      sheet(name, 'Space Marines'),
    ),
    ...["Von Ryan's Leapers", 'Carnifexes', 'Tyrannofex'].map((name) => sheet(name, 'Tyranids')),
  ];

  it.each([
    ['Khorne Berserkers', 'WORLD EATERS', 'Khorne Berzerkers', 'World Eaters'],
    ['World Eaters Rhino', 'WORLD EATERS', 'Chaos Rhino', 'World Eaters'],
    ['World Eaters Chaos Spawn', 'World Eaters', 'Chaos Spawn', 'World Eaters'],
    ['KHARN THE BETRAYER', undefined, 'Khârn the Betrayer', 'World Eaters'],
    ['von ryan’s leaper', 'TYRANIDS', "Von Ryan's Leapers", 'Tyranids'],
    ['Carnifex [Legends]', 'TYRANIDS', 'Carnifexes', 'Tyranids'],
    ['Fenrisian Wolf', 'An ally', 'Fenrisian Wolves', 'Space Marines'],
    ['Legionaries', 'HERETIC ASTARTES', 'Legionaries', 'Chaos Space Marines'],
  ])('is sure of %s', (typed, army, name, faction) => {
    expect(matchDatasheet(typed, army, sheets)).toMatchObject({ confidence: 'sure', match: { name, faction } });
  });

  it.each([
    ['Tyranofex', 'Tyranids', 0],
    ['Gladiator', 'Space Marines', 1],
    ['Chaos Rhino', undefined, 1],
  ])('doubts %s', (typed, army, others) => {
    expect(matchDatasheet(typed, army, sheets)).toMatchObject({
      confidence: 'doubtful',
      alternatives: Array(others).fill({}),
    });
  });

  it.each(['Doom Scythe', '', '???'])('finds nothing for "%s"', (typed) => {
    expect(matchDatasheet(typed, 'Tyranids', sheets)).toEqual({ confidence: 'none' });
  });
});

describe('priceLoadout', () => {
  const bikes = sheet('Bikes', 'Army', {
    sizes: [size(3, 3, 80), { ...size(3, 3, 95), label: 'Allied' }, size(6, 6, 160)],
    options: [{ name: 'Wargear', per: 'unit', gives: 'wargear', max: 2, choices: [{ name: 'Lance', points: 5 }] }],
  });

  it("prices a list's wargear by the item", () => {
    const choices = choicesForWargear(bikes, [{ name: 'LANCE', count: 2 }, { name: 'Pistol' }]);
    expect(priceLoadout(bikes, { models: 3, choices })).toMatchObject({
      points: 90,
      lines: [
        { label: '3 models', points: 80 },
        { label: '2× Lance', points: 10 },
      ],
      units: [{ name: 'Bikes', models: 3, points: 90 }],
    });
  });

  it('takes a labelled price', () => {
    expect(priceLoadout(bikes, { models: 3, size: 'allied' })).toMatchObject({ points: 95 });
  });

  it.each([
    [bikes, { models: 4 }, 'Bikes has 3 or 6 models; this unit has 4.'],
    [bikes, { models: 6, size: 'Allied' }, 'Bikes has no price called Allied for 6 models.'],
    [
      bikes,
      { models: 3, choices: [{ option: 'Wargear', choice: 'Lance', count: 3 }] },
      'Wargear may be taken only 2× in a unit; here it is 3×.',
    ],
    [sheet('Wall', 'Army'), { models: 1 }, 'The catalogue gives no price for Wall.'],
  ])('refuses loadout %#', (datasheet, loadout, detail) => {
    expect(priceLoadout(datasheet, loadout)).toMatchObject({ refused: { detail } });
  });
});

describe('mergeCatalogues', () => {
  const of = (...datasheets: Datasheet[]): Catalogue => ({
    edition: 'E',
    datasheets,
    enhancements: [],
    detachments: [],
  });

  it('takes later prices and keeps earlier keywords and spelling', () => {
    const full = of(
      sheet('Lord of Ash', 'Army', { keywords: ['CHARACTER'], sizes: [size(1, 1, 70)] }),
      sheet('Hounds', 'Army'),
    );
    const update = of(
      sheet('Lord Of Ash', 'ARMY', { sizes: [size(1, 1, 85)] }),
      sheet('Hound', 'Army'),
      sheet('Hounds', 'Other'),
    );
    expect(mergeCatalogues(full, update).datasheets).toMatchObject([
      { name: 'Lord of Ash', faction: 'Army', keywords: ['CHARACTER'], sizes: [{ points: 85 }] },
      { faction: 'Army' },
      { faction: 'Other' },
    ]);
  });

  it('keeps apart two datasheets of one catalogue that differ only by a plural', () => {
    const both = of(sheet('Nob', 'Army'), sheet('Nobz', 'Army'));
    expect(mergeCatalogues(both, both)).toEqual(both);
  });

  it('reprices an Enhancement whose name gained a tag', () => {
    const priced = (name: string, points: number) => ({
      ...of(),
      enhancements: [{ name, points, faction: 'Army', detachment: 'Vigil' }],
    });
    expect(mergeCatalogues(priced('Lantern', 10), priced('Lantern (Upgrade)', 15)).enhancements).toMatchObject([
      { points: 15 },
    ]);
  });
});
