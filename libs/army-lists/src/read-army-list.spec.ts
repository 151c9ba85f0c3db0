import { Value } from '@sinclair/typebox/value';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { decode, encode } from 'iconv-lite';
import { ArmyList, LIST_LIMITS, UnreadableList, writeOrderOfBattle } from '.';
import { battleScribeRos, battleScribeRosz, newRecruitCrusadeJson, textLists } from './testing';
import { read, refusal } from './testing/read';
import { asJson, model, roster } from './testing/roster-builder';

const ros = battleScribeRos.toString();

describe('a file that is no army list', () => {
  it.each([
    ['nothing', ''],
    ['a letter', 'Dear all,\nThe quiz is on Friday.\nQuestion one (10 points)\nBring a pen.'],
    ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    ['a web page', '<!DOCTYPE html><html></html>'],
    ['a catalogue', '<?xml version="1.0"?><catalogue name="Lantern Wardens"/>'],
    ['other JSON', '{"name": "warledger"}'],
    ['a league table', 'Name,Wins,Points\nAsh,3,9'],
    ['another archive', zipSync({ 'a.txt': Buffer.from('a'), 'b.txt': Buffer.from('b') })],
  ])('gets one sentence naming what is accepted: %s', async (_, file) => {
    await expect(read(file)).rejects.toMatchObject(refusal('not-an-army-list', 'Warledger reads BattleScribe'));
  });
});

describe('a damaged file', () => {
  it.each([
    ['XML', battleScribeRos],
    ['zip', battleScribeRosz],
    ['JSON', newRecruitCrusadeJson],
  ])('is refused when its %s is cut short', async (kind, file) => {
    await expect(read(file.subarray(0, file.length / 2))).rejects.toMatchObject(refusal('list-damaged', kind));
  });
});

describe('XML', () => {
  it('decodes predefined entities and numeric references', async () => {
    expect((await read(ros.replace('Cinder Host', '&lt;A&gt; &amp; &quot;&#66;&apos;&#xe9;'))).name).toBe(
      '<A> & "B\'é',
    );
  });

  it('refuses a DTD, and any other entity', async () => {
    const withDtd = ros
      .replace('<roster', '<!DOCTYPE roster [<!ENTITY a "Host">]><roster')
      .replace('Cinder Host', '&a;');
    await expect(read(withDtd)).rejects.toMatchObject(refusal('list-has-doctype', 'DOCTYPE'));
    await expect(read(ros.replace('Cinder Host', '&a;'))).rejects.toMatchObject(refusal('list-damaged', 'line 2'));
  });
});

describe('encodings', () => {
  const named = ros.replace('Cinder Host', 'Hôte d’été');
  it.each([
    ['UTF-8 with a BOM', encode(named, 'utf8', { addBOM: true })],
    ['UTF-16', encode(named, 'utf-16be', { addBOM: true })],
    ['Windows-1252', encode(named, 'windows-1252')],
    ['UTF-8 once taken for Windows-1252', decode(Buffer.from(named), 'windows-1252')],
  ])('reads %s', async (_, file) => {
    expect((await read(file)).name).toBe("Hôte d'été");
  });
});

describe('archives', () => {
  it("passes over macOS's hidden files, but does not choose between rosters", async () => {
    expect((await read(zipSync({ '__MACOSX/._a.ros': Buffer.from('x'), 'a.ros': battleScribeRos }))).points).toBe(505);
    const two = zipSync({ 'a.ros': battleScribeRos, 'b.ros': battleScribeRos });
    await expect(read(two)).rejects.toMatchObject(refusal('list-ambiguous', 'several rosters'));
  });

  it('counts the bytes that come out, whatever size the archive states', async () => {
    const zip = Buffer.from(zipSync({ 'a.ros': Buffer.alloc(LIST_LIMITS.unzippedBytes + 1, ' ') }, { level: 1 }));
    zip.writeUInt32LE(100, 22);
    zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(read(zip)).rejects.toMatchObject(refusal('list-too-large', '16 MB once unzipped'));
  });
});

describe('limits', () => {
  const units = (count: number) => asJson(roster('Horde', null, [{ selections: Array(count).fill(model('Grot')) }]));
  const wargear = Array.from({ length: 201 }, (_, i) => `Gun ${i}`).join(', ');

  it.each([
    ['list-too-large', '8 MB', Buffer.alloc(LIST_LIMITS.bytes + 1, 'a')],
    ['list-too-deep', '64 levels', `<roster>${'<forces>'.repeat(64)}`],
    ['list-too-deep', '64 levels', `{"roster":${'['.repeat(64)}`],
    ['list-too-large', '250,000 elements', `<roster>${'<a/>'.repeat(250_000)}</roster>`],
    ['list-too-large', '500,000 characters', 'a'.repeat(500_001)],
    ['list-too-large', '10,000 lines', 'a\n'.repeat(10_001)],
    ['list-too-large', '4,000 characters', `Tank (80 pts): ${'a'.repeat(4000)}`],
    ['list-too-large', '200 items', `Tank (80 pts): ${wargear}`],
    ['list-too-many-units', '500 units', units(501)],
    ['list-too-many-units', '500 units', '1x Grot (5 pts)\n'.repeat(501)],
    ['list-too-many-units', '500 units', `Unit,Points\n${'Grot,5\n'.repeat(501)}`],
  ])('refuses with %s past %s', async (code, says, file) => {
    await expect(read(file)).rejects.toMatchObject(refusal(code, says));
  });

  it('reads a list at the limit of units', async () => {
    expect((await read(units(500))).units).toHaveLength(500);
  });

  it('counts the warnings that it does not show', async () => {
    const { warnings } = await read(`${textLists.app}\n${'Chatter\n'.repeat(130)}`);
    expect(warnings).toHaveLength(101);
    expect(warnings.at(-1)).toEqual({ message: 'Further warnings are not shown (30).' });
  });
});

describe('a mangled list', () => {
  const scraps = [
    '\n',
    '"',
    '(',
    ')',
    '[',
    ':',
    ',',
    '•',
    '-',
    '0',
    '0x ',
    '99999999',
    '(5 pts)',
    '<',
    '{',
    'null',
    '__proto__',
    '\0',
  ];
  const edit = fc.record({
    at: fc.nat(),
    remove: fc.oneof(fc.constant(0), fc.nat(3), fc.nat(200)),
    insert: fc.oneof(
      fc.constantFrom(...scraps).map((scrap) => Buffer.from(scrap)),
      fc.uint8Array({ maxLength: 3 }),
    ),
  });

  it('is either read into the published shape or refused with a sentence', async () => {
    const crusade = await read(newRecruitCrusadeJson);
    const files = [battleScribeRos, battleScribeRosz, newRecruitCrusadeJson, writeOrderOfBattle(crusade, 'csv')];
    files.push(writeOrderOfBattle(crusade, 'xlsx'), ...Object.values(textLists).map((text) => Buffer.from(text)));
    const outcomes = new Set<string>();

    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        fc.array(edit, { minLength: 1, maxLength: 6 }),
        async (file, edits) => {
          const mangled = edits.reduce((bytes, { at, remove, insert }) => {
            const start = at % (bytes.length + 1);
            return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]);
          }, file);
          const result = await read(mangled).catch((error) => {
            if (error instanceof UnreadableList) return error;
            throw error;
          });
          outcomes.add(result instanceof UnreadableList ? 'refused' : 'read');
          if (result instanceof UnreadableList) expect(result.message).toMatch(/^[^\n]+\.$/);
          else expect([...Value.Errors(ArmyList, result)]).toEqual([]);
        },
      ),
      { seed: 40_000, numRuns: 1500 },
    );
    expect(outcomes).toEqual(new Set(['read', 'refused']));
  });
});
