import { encode } from 'iconv-lite';
import { textLists } from '../testing';
import { read, refusal } from '../testing/read';

const { app, app11, compact, warOrgan, newRecruitGw } = textLists;
const flatten = (text: string) => text.replace(/^[ \t]+/gm, '');

const FORMATS = {
  app: 'gw-app-text',
  app11: 'gw-app-text',
  french: 'gw-app-text-fr',
  newRecruitGw: 'newrecruit-text-gw',
  wtc: 'newrecruit-text-wtc',
  compact: 'newrecruit-text-wtc-compact',
  nr: 'newrecruit-text-nr',
  battleScribe: 'battlescribe-text',
  warOrgan: 'warorgan-text',
  listForge: 'listforge-text',
};

const AS_SENT: Record<string, (text: string) => string | Buffer> = {
  'in a code fence': (text) => `\`\`\`text\n${text}\n\`\`\``,
  'in a fence on the same line': (text) => `\`\`\`${text}\`\`\``,
  'with stars for bullets': (text) => text.replace(/[•◦]/g, '*'),
  'with dashes for bullets': (text) => text.replace(/[•◦]/g, '-'),
  'quoted in a reply': (text) => text.replace(/^/gm, '> '),
  'with CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'with colour codes': (text) => text.replace(/^.+$/gm, '\u001b[0;32m$&\u001b[0m'),
  'double spaced': (text) => text.replaceAll('\n', '\n\n'),
  'with non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'with curly quotes': (text) => text.replaceAll("'", '’'),
  'in UTF-16': (text) => encode(text, 'utf-16le', { addBOM: true }),
  'in UTF-16 with no mark': (text) => encode(text, 'utf-16be'),
  'in Windows-1252': (text) => encode(text, 'windows-1252'),
};

describe.each(Object.entries(textLists))('%s text', (dialect, text) => {
  it('gives the army', async () => {
    const list = await read(text);
    expect(list).toMatchObject({
      format: FORMATS[dialect],
      name: text.startsWith('+') ? null : 'Vigil Patrol',
      faction: 'LANTERN WARDENS',
      detachment: 'Night Watch',
      statedPoints: 435,
      points: 435,
      warnings: [],
    });
    expect(list.units).toMatchObject([
      {
        datasheet: 'Warden Captain',
        points: 100,
        models: 1,
        warlord: true,
        enhancement: 'Beacon Mantle',
        keywords: ['CHARACTER', 'LANTERN WARDENS'],
        wargear: ['Flare pistol', "Keeper's sabre"],
      },
      {
        datasheet: 'Warden Squad',
        points: 120,
        warlord: false,
        composition: [
          { name: 'Warden Sergeant', count: 1 },
          { name: 'Warden', count: 9 },
        ],
        wargear: ['Watch maul', 'Flare rifle', 'Long knife'],
      },
      { datasheet: 'Marsh Riders', points: 65, models: 3, wargear: ['Reed lance'] },
      { datasheet: 'Beacon Tank', points: 150, models: 1, wargear: ['Beacon cannon', 'Side flamer'] },
    ]);
  });

  it.each(Object.entries(AS_SENT))('is the same %s', async (_, send) => {
    expect(await read(send(text))).toEqual(await read(text));
  });

  it('keeps its units, models and points without indentation', async () => {
    const outline = async (sent: string) =>
      (await read(sent)).units.map((unit) => [unit.datasheet, unit.composition, unit.points]);
    expect(await outline(flatten(text))).toEqual(await outline(text));
  });
});

describe('titles', () => {
  it('does not take the battle size for a total or a unit when the title is lost', async () => {
    const list = await read(app.replace(/^.*\n/, ''));
    expect(list).toMatchObject({
      name: null,
      statedPoints: null,
      points: 435,
      faction: 'LANTERN WARDENS',
      warnings: [],
    });
  });

  it.each(['Strike Force', 'Infantry', '3x Trouble', 'Orks', 'Part 2: Revenge'])(
    'reads the title "%s"',
    async (name) => {
      expect(await read(app.replace('Vigil Patrol', name))).toMatchObject({ name, statedPoints: 435, points: 435 });
    },
  );

  it('does not take a first unit for a title', async () => {
    expect(await read('Captain (80 points)\nSquad (90 points)\nTank (150 points)')).toMatchObject({
      format: 'plain-text',
      name: null,
      points: 320,
    });
  });

  it.each(['1,435', '1.435', '1\u202f435'])('reads a total of %s', async (total) => {
    expect((await read(app.replace('435', total))).statedPoints).toBe(1435);
  });

  it('finds the title below a greeting', async () => {
    expect(await read(`See you on Saturday\n\n${warOrgan}`)).toMatchObject({
      name: 'Vigil Patrol',
      points: 435,
      warnings: [{ line: 1, message: 'This line was not understood: "See you on Saturday"' }],
    });
  });
});

describe('what a list states', () => {
  it.each([
    ['Space Marines\nDark Angels', 'ADEPTUS ASTARTES'],
    ['Chaos Space Marines', 'HERETIC ASTARTES'],
    ['Empire T’au', "T'AU EMPIRE"],
  ])('gives %j its faction keyword', async (army, faction) => {
    const list = await read(app.replace('Lantern Wardens', army));
    expect(list).toMatchObject({ faction, detachment: 'Night Watch', warnings: [] });
    expect(list.units[1].keywords).toEqual(['BATTLELINE', faction]);
  });

  it("does not give allies the army's faction", async () => {
    const list = await read(app.replace('Beacon Tank', 'ALLIED UNITS\n\nBeacon Tank'));
    expect(list.units.map((unit) => unit.factionKeywords.length)).toEqual([1, 1, 1, 0]);
  });

  it("trusts a unit's Warlord mark over the header, and the header when no unit has one", async () => {
    const warlords = async (text: string) =>
      (await read(text)).units.filter((unit) => unit.warlord).map((unit) => unit.name);
    const renamed = compact.replace('WARLORD: Char1: Warden Captain', 'WARLORD: Char2: Beacon Tank');
    expect(await warlords(renamed)).toEqual(['Warden Captain']);
    expect(await warlords(renamed.replace('Warlord, ', ''))).toEqual(['Beacon Tank']);
  });

  it('tells points from the other costs of 9th edition', async () => {
    const list = await read(
      '++ Patrol -2CP (Necrons) [54 PL, 3CP, 1,050pts] ++\n+ HQ +\nTitan [54 PL, -1CP,1,050pts]: Gun [10pts]',
    );
    expect(list).toMatchObject({ statedPoints: 1050, faction: 'NECRONS', units: [{ points: 1050, wargear: ['Gun'] }] });
  });

  it("keeps WarOrgan's nicknames", async () => {
    const list = await read(warOrgan.replace('Beacon Tank', 'Beacon Tank [Old Faithful]'));
    expect(list.units[3]).toMatchObject({ datasheet: 'Beacon Tank', name: 'Old Faithful' });
  });

  it('mends a line that a mail client wrapped', async () => {
    const wrapped = compact.replace("Keeper's sabre", "Keeper's\nsabre");
    expect(await read(wrapped)).toEqual(await read(compact));
  });
});

describe('warnings', () => {
  it('reports a unit that lost its price, and keeps its wargear from the unit above', async () => {
    const list = await read(app.replace('Beacon Tank (150 Points)', 'Beacon Tank'));
    expect(list.units[2].wargear).toEqual(['Reed lance']);
    expect(list.warnings).toEqual([
      { message: 'The list states 435 points, but its units add up to 285.' },
      { message: 'This line was not understood: "Beacon Tank"', line: 30 },
      { message: 'This line was not understood: "1x Beacon cannon"', line: 31 },
      { message: 'This line was not understood: "2x Side flamer"', line: 32 },
    ]);
  });

  it('reports a unit count that is off', async () => {
    const list = await read(newRecruitGw.replace('UNITS: 4', 'UNITS: 5'));
    expect(list.warnings).toEqual([{ message: 'The list states 5 units, but has 4.' }]);
  });

  it('says so only when it had to tell models by name', async () => {
    expect(await read(flatten(app))).toEqual(await read(app));
    expect(await read(flatten(app11))).toEqual(await read(app11));
    const list = await read(flatten(app).replace(/[•◦]/g, '*'));
    expect(list.units).toEqual((await read(app)).units);
    expect(list.warnings).toEqual([{ message: expect.stringContaining('check the model counts') }]);
  });

  it('reads the XP of a Crusade list, and says what text cannot carry', async () => {
    const list = await read(compact.replace('Tank (150 pts): ', 'Tank (Blooded) (150 pts): 7x Experience Points, '));
    expect(list.units[3]).toMatchObject({ datasheet: 'Beacon Tank', xp: 7 });
    expect(list.warnings).toEqual([{ message: expect.stringContaining('does not label Battle Honours') }]);
  });

  it('refuses two lists in one paste', async () => {
    await expect(read(`${app}\n${app}`)).rejects.toMatchObject(
      refusal('list-ambiguous', 'second army list at line 39'),
    );
  });
});
