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

/** Reads the first visible sheet that holds an Order of Battle. Formulas give the value that was saved with them. */
export async function readWorkbook(archive: Archive): Promise<Draft> {
  const part = async (path: string, root: string): Promise<XmlElement> =>
    parseXml(decodeText(await archive.read(path)), root);
  const links = elementsAt(await part('xl/_rels/workbook.xml.rels', 'Relationships'), 'Relationship');
  const pathOf = ({ attributes }: XmlElement): string => posix.resolve('/xl', attributes.Target ?? '').slice(1);
  const stringsLink = links.find(({ attributes }) => attributes.Type?.endsWith('/sharedStrings'));
  const strings = stringsLink ? elementsAt(await part(pathOf(stringsLink), 'sst'), 'si').map(richText) : [];
  const worksheets = new Map(
    links.filter((link) => link.attributes.Type?.endsWith('/worksheet')).map((link) => [link.attributes.Id, link]),
  );
  const sheets = elementsAt(await part(WORKBOOK, 'workbook'), 'sheets', 'sheet');
  if (sheets.length > LIST_LIMITS.sheets) throw tooLarge(`${LIST_LIMITS.sheets} sheets`);

  let draft: Draft | undefined;
  for (const { attributes } of sheets) {
    const link = worksheets.get(Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]);
    if (!link || /hidden/i.test(attributes.state ?? '')) continue;
    const rows = rowsOf(await part(pathOf(link), 'worksheet'), strings);
    if (!findHeader(rows)) continue;
    if (draft)
      draft.warnings.push({ message: `The sheet "${tidy(attributes.name ?? '')}" also lists units and was not read.` });
    draft ??= readSheet(rows, 'xlsx');
  }
  if (!draft) throw notAnArmyList();
  return draft;
}

function rowsOf(sheet: XmlElement, strings: string[]): Rows {
  const rows: Rows = [];
  let [number, characters] = [0, 0];
  for (const row of elementsAt(sheet, 'sheetData', 'row')) {
    number = Number(row.attributes.r ?? number + 1);
    if (!Number.isInteger(number) || number <= rows.length) throw damaged('its rows are out of order');
    const cells: string[] = [];
    let column = 0;
    for (const cell of elementsAt(row, 'c')) {
      column = columnNumber(cell.attributes.r) ?? column + 1;
      const text = cellText(cell, strings);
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

function cellText(cell: XmlElement, strings: string[]): string {
  const type = cell.attributes.t ?? 'n';
  const value = elementsAt(cell, 'v')[0]?.text ?? '';
  if (type === 'inlineStr') return elementsAt(cell, 'is').map(richText).join('');
  if (value === '') return type === 'n' && elementsAt(cell, 'f').length > 0 ? 'a formula with no saved value' : '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  // Rounding hides binary noise such as 79.99999999999999.
  return type === 'n' ? String(Math.round(Number(value) * 100) / 100) : value;
}

function richText(item: XmlElement): string {
  return [...elementsAt(item, 't'), ...elementsAt(item, 'r', 't')]
    .map(({ text }) => text)
    .join('')
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
