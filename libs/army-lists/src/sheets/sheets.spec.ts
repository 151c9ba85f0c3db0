import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { unitOf } from '../assemble';
import { nameKey, tidy, withoutRank } from '../names';
import { newRecruitCrusadeJson } from '../testing';
import { read, refusal } from '../testing/read';
import { writeOrderOfBattle } from './write-order-of-battle';

const TABLE = [
  ['Name', 'Unit', 'Points', 'XP', 'Battle Honours', 'Battle Scars'],
  ['Ysolde', 'Warden Captain', '100', '17', 'Trait: Steady Hand, Relic: The Last Wick', '-'],
  ['', 'Warden Squad', '120', '7', 'Weapon: Watch maul (Brutal, Precise)', 'Deep Scars'],
];
const UNITS = [
  {
    name: 'Ysolde',
    datasheet: 'Warden Captain',
    points: 100,
    xp: 17,
    honours: [
      { name: 'Steady Hand', kind: 'trait' },
      { name: 'The Last Wick', kind: 'relic' },
    ],
    scars: [],
  },
  {
    name: 'Warden Squad',
    points: 120,
    xp: 7,
    honours: [{ name: 'Watch maul', kind: 'weapon', modifications: ['Brutal', 'Precise'] }],
    scars: ['Deep Scars'],
  },
];
const csv = (rows: string[][], separator = ',') =>
  rows.map((row) => row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)).join('\r\n');

describe('a CSV Order of Battle', () => {
  it.each([
    ['commas', csv(TABLE)],
    ['semicolons', `sep=;\n${csv(TABLE, ';')}`],
    ['a code fence', `\`\`\`csv\n${csv(TABLE)}\n\`\`\``],
    ['tabs', csv(TABLE, '\t')],
    ['bars', csv(TABLE, '|')],
    ['another column order', csv(TABLE.map((row) => row.toReversed()))],
    [
      'other headings',
      csv([['UNIT NAME', 'datasheet', 'Cost (pts)', 'Experience', 'battle_honors', 'Scars'], ...TABLE.slice(1)]),
    ],
    ['a title and empty rows', csv([['My force', '', ''], [], TABLE[0], ['', '', ''], TABLE[1], [], TABLE[2]])],
    ['a repeated header', csv([TABLE[0], TABLE[1], TABLE[0], TABLE[2]])],
  ])('is read with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ format: 'csv', points: 220, units: UNITS, warnings: [] });
  });

  it("reads the force's details and its total", async () => {
    const above = [['The Vigil'], ['Faction: Space Marines'], ['RP', '3', 'Supply Limit', '1,200']];
    expect(await read(csv([...above, ...TABLE, ['Total', '', '225']]))).toMatchObject({
      name: 'The Vigil',
      faction: 'ADEPTUS ASTARTES',
      crusade: { rp: 3, supplyLimit: 1200, battles: null, victories: null },
      units: [{ keywords: ['ADEPTUS ASTARTES'] }, { keywords: ['ADEPTUS ASTARTES'] }],
      warnings: [{ message: 'The list states 225 points, but its units add up to 220.' }],
    });
  });

  it.each([
    ['1.100', 1100],
    ['1 100', 1100],
    ['80,00', 80],
    ['80 pts', 80],
    ['1.20E+02', 120],
    ['８０', 80],
  ])('reads %s points', async (written, points) => {
    expect((await read(`Unit;Points\nTank;${written}`)).points).toBe(points);
  });

  it.each([
    ['Tank;lots;1', 'Row 2 has "lots" for Points'],
    ['Tank;80.000;1', 'Row 2 has "80.000" for Points'],
    ['Tank;80;-3', 'Row 2 has "-3" for XP'],
    ['Tank;80;2.5', 'Row 2 has "2.5" for XP'],
  ])('refuses %s', async (row, says) => {
    await expect(read(`Unit;Points;XP\n${row}`)).rejects.toMatchObject(refusal('list-bad-cell', says));
  });

  it('names the columns and rows that it left out', async () => {
    expect((await read('Unit,Points,Painted\nTank,80,yes\n\nScouts,,no')).warnings).toEqual([
      { message: 'The column "Painted" was not read.', line: 1 },
      { message: '"Scouts" has no points, so it was left out.', line: 4 },
    ]);
  });

  it('refuses what it could only guess at', async () => {
    await expect(read('Unit,Points,Pts\nTank,80,90')).rejects.toMatchObject(refusal('list-ambiguous', '"Pts"'));
    await expect(read('Unit,Points\n"Tank,80\nScouts,65')).rejects.toMatchObject(refusal('list-damaged', 'quotation'));
  });
});

describe('an xlsx Order of Battle', () => {
  const workbook = (cells: string) => {
    const parts = {
      'xl/workbook.xml': `<workbook xmlns:r="r"><sheets><sheet name="Read me" r:id="a"/><sheet name="Force" r:id="b"/></sheets></workbook>`,
      'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="/worksheet" Target="a.xml"/>
        <Relationship Id="b" Type="/worksheet" Target="/xl/b.xml"/><Relationship Id="s" Type="/sharedStrings" Target="s.xml"/></Relationships>`,
      'xl/s.xml':
        '<sst><si><t>Unit</t></si><si><t>Points</t></si><si><r><t>Beacon </t></r><r><t>Tank</t></r></si></sst>',
      'xl/a.xml': '<worksheet><sheetData/></worksheet>',
      'xl/b.xml': `<worksheet><sheetData><row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>
        <row r="5"><c r="B5" t="s"><v>2</v></c>${cells}</row></sheetData></worksheet>`,
    };
    return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
  };

  it('is found on a later sheet, with shared strings, gaps and formulas', async () => {
    const list = await read(workbook('<c r="D5"><f>A1*3</f><v>149.99999999999997</v></c>'));
    expect(list).toMatchObject({ format: 'xlsx', units: [{ datasheet: 'Beacon Tank', points: 150 }], warnings: [] });
  });

  it.each([
    ['<c r="D5" t="e"><v>#REF!</v></c>', 'list-bad-cell', 'Row 5 has "#REF!"'],
    ['<c r="D5"><f>A1</f></c>', 'list-bad-cell', 'no saved value'],
    ['<c r="XFD5"><v>1</v></c>', 'list-too-large', '200 columns'],
  ])('is refused with %s', async (cell, code, says) => {
    await expect(read(workbook(cell))).rejects.toMatchObject(refusal(code, says));
  });
});

describe('writing an Order of Battle', () => {
  const force = (units) => ({ name: '=Force', faction: null, detachment: null, units });
  const FORMULAS = ['=1+1', '+1+1', '-1+1', '@SUM(A1)', "'=1+1", 'a;=1+1'];
  const hostile = force(FORMULAS.map((name) => unitOf(name, 10, { enhancement: name, wargear: ['Gun', name] })));

  describe.each(['csv', 'xlsx'] as const)('as %s', (format) => {
    it('reads back as the same force', async () => {
      const list = await read(newRecruitCrusadeJson);
      expect(await read(writeOrderOfBattle(list, format))).toEqual({ ...list, format, statedPoints: 435 });
    });

    it('reads back names that look like formulas', async () => {
      expect(await read(writeOrderOfBattle(hostile, format))).toMatchObject(hostile);
    });

    it('reads back any names', async () => {
      const piece = fc.constantFrom(
        ...'",;|:()[]=+-@\'&<é9 '.split(''),
        'Total',
        'None',
        'Points',
        'Relic: ',
        '_x0041_',
        '2x ',
        'a',
      );
      const name = fc
        .string({ unit: piece, minLength: 1, maxLength: 6 })
        .map((text) => withoutRank(tidy(text)))
        .filter((text) => nameKey(text) !== '');
      const unit = fc.tuple(name, name, name, name).map(([a, b, c, d]) =>
        unitOf(a, 10, {
          name: b,
          composition: [{ name: c, count: 2 }],
          wargear: [c, d],
          scars: [d],
          honours: [
            { name: a, kind: 'other' },
            { name: b, kind: 'weapon', modifications: [c, d] },
          ],
        }),
      );
      await fc.assert(
        fc.asyncProperty(fc.array(unit, { maxLength: 3 }), async (units) => {
          expect((await read(writeOrderOfBattle(force(units), format))).units).toEqual(units);
        }),
        { seed: 40, numRuns: 200 },
      );
    });
  });

  it.each([',', ';'])('starts no CSV cell like a formula when a spreadsheet splits at "%s"', (delimiter) => {
    const options = { delimiter, bom: true, relax_column_count: true, quote: delimiter === ',' && '"' };
    const cells: string[] = parse(writeOrderOfBattle(hostile, 'csv'), options).flat();
    expect(cells.filter((cell) => cell.includes('1+1')).length).toBeGreaterThan(5);
    expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  });

  it('writes text to xlsx as strings', () => {
    const sheet = strFromU8(unzipSync(writeOrderOfBattle(hostile, 'xlsx'))['xl/worksheets/sheet1.xml']);
    expect(sheet).toContain('t="inlineStr"><is><t>=1+1</t>');
    expect(sheet).not.toContain('<f>');
  });
});
