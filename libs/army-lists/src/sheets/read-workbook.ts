import { posix } from 'node:path';
import type { Draft } from '../assemble';
import { decodeText } from '../files/decode';
import { elementsAt, parseXml, type XmlElement } from '../files/xml';
import type { Archive } from '../files/zip';
import { checkTextSize, LIST_LIMITS, tooLarge } from '../limits';
import { tidy } from '../names';
import { damaged, notAnArmyList } from '../unreadable-list';
import { findHeader, type Rows } from './columns';
import { readSheet } from './read-sheet';

const WORKBOOK = 'xl/workbook.xml';

export const isWorkbook = (archive: Archive): boolean => archive.names.includes(WORKBOOK);

export interface Worksheet {
  readonly name: string;
  readonly rows: Rows;
  /** Its dates count days from 1904, as old Macs did, and not from 1900. */
  readonly from1904: boolean;
}

/** Reads the first visible sheet that holds an Order of Battle. */
export async function readWorkbook(archive: Archive): Promise<Draft> {
  let draft: Draft | undefined;
  for await (const { name, rows } of visibleSheets(archive, 2)) {
    if (!findHeader(rows)) continue;
    if (draft) draft.warnings.push({ message: `The sheet "${name}" also lists units and was not read.` });
    draft ??= readSheet(rows, 'xlsx');
  }
  if (!draft) throw notAnArmyList();
  return draft;
}

/** Formulas give the value that was saved with them, and numbers are rounded to so many decimals. */
export async function* visibleSheets(archive: Archive, decimals: number): AsyncGenerator<Worksheet> {
  const part = async (path: string, root: string): Promise<XmlElement> =>
    parseXml(decodeText(await archive.read(path)), root);
  const links = elementsAt(await part('xl/_rels/workbook.xml.rels', 'Relationships'), 'Relationship');
  const pathOf = ({ attributes }: XmlElement): string => posix.resolve('/xl', attributes.Target ?? '').slice(1);
  const stringsLink = links.find(({ attributes }) => attributes.Type?.endsWith('/sharedStrings'));
  const strings = stringsLink ? elementsAt(await part(pathOf(stringsLink), 'sst'), 'si').map(richText) : [];
  const worksheets = new Map(
    links.filter((link) => link.attributes.Type?.endsWith('/worksheet')).map((link) => [link.attributes.Id, link]),
  );
  const workbook = await part(WORKBOOK, 'workbook');
  const from1904 = /^(?:1|true)$/.test(elementsAt(workbook, 'workbookPr')[0]?.attributes.date1904 ?? '');
  const sheets = elementsAt(workbook, 'sheets', 'sheet');
  if (sheets.length > LIST_LIMITS.sheets) throw tooLarge(`${LIST_LIMITS.sheets} sheets`);

  for (const { attributes } of sheets) {
    const link = worksheets.get(Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]);
    if (!link || /hidden/i.test(attributes.state ?? '')) continue;
    const rows = rowsOf(await part(pathOf(link), 'worksheet'), strings, decimals);
    yield { name: tidy(attributes.name ?? ''), rows, from1904 };
  }
}

function rowsOf(sheet: XmlElement, strings: string[], decimals: number): Rows {
  const rows: Rows = [];
  let [number, characters] = [0, 0];
  for (const row of elementsAt(sheet, 'sheetData', 'row')) {
    number = Number(row.attributes.r ?? number + 1);
    if (!Number.isInteger(number) || number <= rows.length) throw damaged('its rows are out of order');
    const cells: string[] = [];
    let column = 0;
    for (const cell of elementsAt(row, 'c')) {
      column = columnNumber(cell.attributes.r) ?? column + 1;
      const text = cellText(cell, strings, decimals);
      if (text === '') continue;
      if (column > LIST_LIMITS.columns) throw tooLarge(`${LIST_LIMITS.columns} columns`);
      // A cell counts for its place as well as its text, as it would in a CSV file.
      characters += text.length + Math.max(0, column - cells.length);
      checkTextSize(characters, number);
      while (cells.length < column) cells.push('');
      cells[column - 1] = text;
    }
    if (cells.length === 0) continue;
    while (rows.length < number - 1) rows.push([]);
    rows.push(cells);
  }
  return rows;
}

function columnNumber(reference = ''): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters?.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function cellText(cell: XmlElement, strings: string[], decimals: number): string {
  const type = cell.attributes.t ?? 'n';
  const value = elementsAt(cell, 'v')[0]?.text ?? '';
  if (type === 'inlineStr') return elementsAt(cell, 'is').map(richText).join('');
  if (value === '') return type === 'n' && elementsAt(cell, 'f').length > 0 ? 'a formula with no saved value' : '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  // Rounding hides binary noise such as 79.99999999999999.
  return type === 'n' ? String(Math.round(Number(value) * 10 ** decimals) / 10 ** decimals) : value;
}

function richText(item: XmlElement): string {
  return [...elementsAt(item, 't'), ...elementsAt(item, 'r', 't')]
    .map(({ text }) => text)
    .join('')
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
