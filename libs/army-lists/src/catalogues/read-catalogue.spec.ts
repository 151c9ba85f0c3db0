import { Value } from '@sinclair/typebox/value';
import { Catalogue, priceLoadout } from '@warledger/rules';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { bookFile, bookParts, bsdataFiles, catalogueFile, pointsYaml, wahapediaFiles } from '../testing';
import { CATALOGUE_LIMITS } from './limits';
import { readCatalogue } from './read-catalogue';
import type { CatalogueFile, CatalogueProgress } from './reading';
import { UnreadableCatalogue } from './unreadable-catalogue';

const { entry, between, links } = bookParts;
const points = catalogueFile('points.yaml', pointsYaml());
const zip = (name: string, files: CatalogueFile[]) => ({
  name,
  bytes: zipSync(Object.fromEntries(files.map((file) => [`folder/${file.name}`, file.bytes]))),
});
const sheet = async (files: CatalogueFile[], name: string) =>
  (await readCatalogue(files)).catalogue.datasheets.find((each) => each.name === name)!;
const refusal = (code: string, says: string) => ({ code, message: expect.stringContaining(says) });
const army = (units: ReturnType<typeof entry>[], shared: ReturnType<typeof entry>[] = []) => [
  bookFile(11, 'army', 'catalogue', {
    id: 'army',
    name: 'Army',
    selectionEntries: units,
    sharedSelectionEntries: shared,
  }),
];

describe.each([10, 11] as const)('BSData of the %ith edition', (edition) => {
  const files = bsdataFiles(edition);

  it('gives datasheets with keywords, profiles and Leaders, and no rules text', async () => {
    const reading = await readCatalogue(files);
    expect(reading.warnings).toEqual([]);
    expect(reading.catalogue.edition).toBe(`Warhammer 40,000 ${edition}th Edition`);
    expect(JSON.stringify(reading)).not.toMatch(/secret/i);
    expect(reading.catalogue.datasheets[0]).toMatchObject({
      name: 'Ember Marshal',
      faction: 'Ember Court',
      factionKeywords: ['EMBER COURT'],
      keywords: ['INFANTRY', 'CHARACTER'],
      models: [
        { name: 'Ember Marshal', characteristics: [{ name: 'M', value: '6"' }, { value: '4' }, { value: '5' }] },
      ],
      weapons: [{ name: 'Cinder blade', kind: 'melee', abilities: ['LETHAL HITS', 'PRECISION'] }],
      options: [],
      leads: ['Ash Wardens'],
    });
  });

  it('prices by size, by model, by copy and by wargear', async () => {
    const [, wardens, crawler, hounds] = (await readCatalogue(files)).catalogue.datasheets;
    expect(wardens).toMatchObject({ models: [{ name: 'Ash Warden' }] });
    expect(wardens?.sizes).toEqual([
      { minModels: 5, maxModels: 5, points: 85 },
      { minModels: 6, maxModels: 10, points: 170 },
    ]);
    expect(crawler).toMatchObject({
      sizes: [{ points: 140 }, { points: 155, fromCopy: 3 }],
      options: [{ choices: [{ name: 'Magma cannon', points: 5 }] }],
    });
    expect(hounds).toMatchObject({
      name: 'Soot Hounds',
      legends: true,
      sizes: [{ minModels: 1, maxModels: 3, points: 25, pointsPerExtraModel: 25 }],
    });
  });

  it("leaves out another army's detachment and its Enhancements", async () => {
    expect((await readCatalogue(files)).catalogue).toMatchObject({
      detachments: [{ name: 'Cinder Vigil' }],
      enhancements: [{ name: 'Undying Lantern', points: 10, faction: 'Ember Court', detachment: 'Cinder Vigil' }],
    });
  });

  it('names a missing library and reads the rest', async () => {
    const { catalogue, warnings } = await readCatalogue([files[0], files[2]]);
    expect(warnings).toMatchObject([refusal('missing-library', 'needs Library - Ember Court')]);
    expect(catalogue.datasheets).toHaveLength(3);
  });

  it('reads the same from zipped files in a zip, whatever their names and order', async () => {
    const zipped = files.map((file, index) => zip(`${index}.catz`, [{ ...file, name: 'data' }])).reverse();
    const { catalogue, warnings } = await readCatalogue([
      zip('all.zip', [...zipped, catalogueFile('README.md', 'Hello')]),
    ]);
    expect(catalogue).toEqual((await readCatalogue(files)).catalogue);
    expect(warnings).toMatchObject([refusal('file-skipped', 'README.md')]);
  });
});

describe('BSData structure', () => {
  it('prices a unit whose size is a choice between compositions', async () => {
    const composition = (size: number, cost: number) =>
      entry('upgrade', `${size} troopers`, cost, {
        selectionEntries: [entry('model', `Trooper ${size}`, 0, between(size, size))],
      });
    const group = {
      id: 'size',
      name: 'Size',
      ...between(1, 1),
      selectionEntries: [composition(10, 60), composition(20, 110)],
    };
    expect(await sheet(army([entry('unit', 'Levy', 0, { selectionEntryGroups: [group] })]), 'Levy')).toMatchObject({
      sizes: [
        { minModels: 10, maxModels: 10, points: 60 },
        { minModels: 20, maxModels: 20, points: 110 },
      ],
      options: [],
    });
  });

  it('charges once for wargear that must be taken', async () => {
    const guns = {
      id: 'guns',
      name: 'Guns',
      ...between(1, 1),
      selectionEntries: [entry('upgrade', 'Small', 10), entry('upgrade', 'Big', 25)],
    };
    const tank = entry('model', 'Tank', 100, {
      selectionEntries: [entry('upgrade', 'Tracks', 5, between(1, 1))],
      selectionEntryGroups: [guns],
    });
    expect(await sheet(army([tank]), 'Tank')).toMatchObject({
      sizes: [{ points: 115 }],
      options: [{ choices: [{ name: 'Big', points: 15 }] }],
    });
  });

  it('ends a cycle of links', async () => {
    const shared = [
      entry('upgrade', 'A', 0, { entryLinks: links('B') }),
      entry('upgrade', 'B', 0, { entryLinks: links('A', 'Loop') }),
    ];
    expect(await sheet(army([entry('model', 'Loop', 50, { entryLinks: links('A') })], shared), 'Loop')).toMatchObject({
      sizes: [{ points: 50 }],
    });
  });

  it('refuses links that double at every level', async () => {
    const shared = Array.from({ length: 40 }, (_, i) =>
      entry('upgrade', `L${i}`, 0, { entryLinks: links(`L${i + 1}`, `L${i + 1}`) }),
    );
    await expect(
      readCatalogue(army([entry('model', 'Top', 50, { entryLinks: links('L0') })], shared)),
    ).rejects.toMatchObject(refusal('catalogue-too-large', 'steps of links'));
  });

  it('leaves out by name a datasheet with an impossible price', async () => {
    const { catalogue, warnings } = await readCatalogue(army([entry('model', 'Debt', -5), entry('model', 'Fair', 5)]));
    expect(catalogue.datasheets.map(({ name }) => name)).toEqual(['Fair']);
    expect(warnings).toContainEqual(refusal('entry-skipped', 'Debt'));
  });
});

describe("Wahapedia's tables", () => {
  it('joins them into datasheets', async () => {
    const { catalogue, warnings } = await readCatalogue(wahapediaFiles());
    expect(warnings).toEqual([]);
    expect(JSON.stringify(catalogue)).not.toMatch(/secret/);
    expect(catalogue).toMatchObject({
      edition: 'Warhammer 40,000 10th Edition',
      datasheets: [
        { name: 'Ember Marshal', keywords: ['CHARACTER'], factionKeywords: ['EMBER COURT'], leads: ['Ash Wardens'] },
        {
          sizes: [
            { minModels: 5, maxModels: 5, points: 80 },
            { minModels: 6, maxModels: 10, points: 160 },
          ],
        },
        {
          legends: true,
          sizes: [
            { minModels: 4, points: 85, label: 'with Houndmaster' },
            { minModels: 3, points: 60 },
          ],
        },
      ],
      enhancements: [{ name: 'Undying Lantern', points: 5, detachment: 'Cinder Vigil' }],
      detachments: [{ name: 'Cinder Vigil' }],
    });
    const [pistol] = catalogue.datasheets[0]!.weapons;
    expect(pistol?.abilities).toEqual(['PISTOL', 'RAPID FIRE 1']);
    expect(pistol?.characteristics.map(({ value }) => value)).toEqual(['12"', '1', '3+', '4', '-1', '1']);
  });

  it('reads them as a spreadsheet saves them again', async () => {
    const cell = (text: string) =>
      text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text.replace(/^0+(?=\d)/, '');
    const saved = wahapediaFiles(
      (text) =>
        `Export\n\n${text
          .slice(1)
          .replace(/[^|\r\n]+/g, cell)
          .replaceAll('|', ';')};;\n`,
    );
    expect(await readCatalogue(saved)).toEqual(await readCatalogue(wahapediaFiles()));
  });

  it('names missing tables', async () => {
    const without = (name: string) => readCatalogue(wahapediaFiles().filter((file) => file.name !== name));
    await expect(without('Datasheets.csv')).rejects.toMatchObject(
      refusal('catalogue-incomplete', 'add Datasheets.csv'),
    );
    expect((await without('Datasheets_leader.csv')).warnings).toMatchObject([
      refusal('missing-table', 'Datasheets_leader.csv'),
    ]);
  });

  it.each([
    ['|160|', '|1.600|', 'line 4: the cost "1.600"'],
    ['|160|', '', 'line 4: the row does not have'],
  ])('refuses %s written as "%s"', async (from, to, says) => {
    await expect(readCatalogue(wahapediaFiles((text) => text.replace(from, to)))).rejects.toMatchObject(
      refusal('catalogue-damaged', says),
    );
  });
});

describe('the points YAML', () => {
  it('prices by size and by copy', async () => {
    const { datasheets, detachments } = (await readCatalogue([points])).catalogue;
    expect(priceLoadout(datasheets[1]!, { models: 7 })).toMatchObject({ points: 180 });
    const choices = [{ option: 'Wargear', choice: 'Magma cannon' }];
    const prices = [1, 2, 3, 4].map((copy) => priceLoadout(datasheets[2]!, { models: 1, copy, choices }));
    expect(prices).toMatchObject([{ points: 160 }, { points: 160 }, { points: 180 }, { points: 180 }]);
    expect(detachments).toEqual([{ name: 'Cinder Vigil', faction: 'Ember Court', detachmentPoints: 2 }]);
  });

  it('reads the same from within a code fence', async () => {
    const fenced = catalogueFile('points.yaml', ['```yaml', pointsYaml(), '```'].join('\r\n'));
    expect(await readCatalogue([fenced])).toEqual(await readCatalogue([points]));
  });

  it('overrides the prices of BSData in either order, and keeps its profiles', async () => {
    for (const files of [
      [points, ...bsdataFiles(11)],
      [...bsdataFiles(11), points],
    ]) {
      expect(await sheet(files, 'Ember Marshal')).toMatchObject({
        sizes: [{ points: 80 }],
        weapons: [{ name: 'Cinder blade' }],
      });
    }
  });

  it('borrows keywords from an older edition, and none of its prices', async () => {
    const { catalogue, warnings } = await readCatalogue([...bsdataFiles(10), points]);
    expect(catalogue.datasheets).toMatchObject([
      { keywords: ['INFANTRY', 'CHARACTER'], sizes: [{ points: 80 }] },
      {},
      {},
    ]);
    expect(warnings).toMatchObject([refusal('other-edition', '10th Edition')]);
  });

  it.each([
    ['points: 80', 'points: eighty', 'line 13: points must be a whole number'],
    ['"[3,)"', 'third', 'line 28: range must be like'],
    ['role: leader', 'role: leeder', 'line 14: role must be leader or support'],
    ['role: leader', 'name: Again', 'line 14: name is given twice'],
  ])('names the line where %s became %s', async (from, to, says) => {
    const file = catalogueFile('points.yaml', pointsYaml().replace(from, to));
    await expect(readCatalogue([file])).rejects.toMatchObject(refusal('catalogue-damaged', says));
  });
});

describe('any upload', () => {
  it('reports progress to the end', async () => {
    const steps: CatalogueProgress[] = [];
    await readCatalogue(bsdataFiles(10), (step) => steps.push(step));
    expect(steps.map(({ done, total }) => `${done}/${total}`)).toEqual(['1/4', '2/4', '3/4', '4/4']);
  });

  const huge = Buffer.alloc(CATALOGUE_LIMITS.fileBytes + 1);
  it.each([
    ['nothing', [], 'not-a-catalogue', 'Warledger reads BSData'],
    ['a letter', [catalogueFile('letter.txt', 'Dear all')], 'not-a-catalogue', 'letter.txt is not a catalogue'],
    ['a roster', [catalogueFile('a.ros', '<roster/>')], 'not-a-catalogue', 'a.ros'],
    [
      'cut XML',
      [catalogueFile('a.cat', '<catalogue id="a">\n<x>')],
      'catalogue-damaged',
      'a.cat cannot be read: its XML breaks at line 2',
    ],
    ['cut JSON', [catalogueFile('a.json', '{"catalogue": {')], 'catalogue-damaged', 'cut short'],
    ['a DOCTYPE', [catalogueFile('a.cat', '<!DOCTYPE a><catalogue id="a"/>')], 'catalogue-damaged', 'DOCTYPE'],
    ['deep XML', [catalogueFile('a.cat', `<catalogue>${'<a>'.repeat(100)}`)], 'catalogue-too-large', '64 levels'],
    [
      'deep YAML',
      [catalogueFile('a.yaml', `datasheets: ${'['.repeat(9000)}${']'.repeat(9000)}`)],
      'catalogue-damaged',
      '64 levels',
    ],
    ['a huge file', [{ name: 'a', bytes: huge }], 'catalogue-too-large', '24 MB in one file'],
    ['too much', Array(3).fill({ name: 'a', bytes: huge }), 'catalogue-too-large', '64 MB'],
    ['too many files', Array(501).fill(points), 'catalogue-too-large', '500 files'],
  ])('refuses %s', async (_, files, code, says) => {
    await expect(readCatalogue(files)).rejects.toMatchObject(refusal(code, says));
  });

  it('gives a valid catalogue or a refusal, however it is mangled', async () => {
    const sets = [bsdataFiles(10), bsdataFiles(11), wahapediaFiles(), [points], [zip('a.zip', bsdataFiles(11))]];
    const noise = fc.constantFrom(
      '',
      '-1',
      '1e99',
      '0.5',
      'null',
      '[]',
      '"',
      '|',
      '\n',
      '<',
      '{',
      '*a',
      '__proto__',
      'Ash Wardens',
      'model',
      '\xff',
    );
    const edit = fc.record({ file: fc.nat(), at: fc.nat(), wholeValue: fc.boolean(), length: fc.nat(30), noise });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...sets), fc.array(edit, { minLength: 1, maxLength: 4 }), async (set, edits) => {
        const files: CatalogueFile[] = [...set];
        for (const { file, at, wholeValue, length, noise: put } of edits) {
          const { name, bytes } = files[file % files.length]!;
          const text = Buffer.from(bytes).toString('latin1');
          // Changing a whole value keeps the syntax, so the fault reaches what lies behind the parser.
          const values = wholeValue ? [...text.matchAll(/(?<==")[^"]*|(?<=: ")[^"]*|\b\d+\b/g)] : [];
          const value = values[at % values.length];
          const [start, cut] = value ? [value.index, value[0].length] : [at % (text.length + 1), length];
          files[file % files.length] = {
            name,
            bytes: Buffer.from(text.slice(0, start) + put + text.slice(start + cut), 'latin1'),
          };
        }
        const outcome = await readCatalogue(files).catch((error: unknown) => {
          if (!(error instanceof UnreadableCatalogue)) throw error;
        });
        if (outcome) expect([...Value.Errors(Catalogue, outcome.catalogue)]).toEqual([]);
      }),
      { seed: 40_000, numRuns: 400 },
    );
  }, 60_000);
});
