import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { damaged } from '../unreadable-list';
import { findHeader, type Rows } from './columns';

const SEPARATORS = [',', ';', '\t', '|'];

// A spreadsheet runs a cell that starts like a formula, and in many countries it also starts a cell at a semicolon.
const FORMULA_START = String.raw`(?=[\s"']*[=+\-@＝＋－＠])`;
const UNGUARDED = new RegExp(`(^|;)${FORMULA_START}`, 'g');
const GUARDED = new RegExp(`(^|;)'${FORMULA_START}`, 'g');

/** The rows of a text, under the separator that reveals a header, if any does. An Order of Battle's, unless stated. */
export function readCsv(text: string, hasHeader: (rows: Rows) => unknown = findHeader): Rows | undefined {
  for (const separator of SEPARATORS.filter((each) => text.includes(each))) {
    const rows = parseRows(text, separator, true);
    if (rows && hasHeader(rows)) return separator === '|' ? rows.map(withoutMarkdown) : rows;
    if (!rows && hasHeader(parseRows(text.replaceAll('"', ''), separator, false) ?? [])) {
      throw damaged('a quotation mark is never closed');
    }
  }
  return undefined;
}

export function parseRows(text: string, delimiter: string, quote: boolean): Rows | undefined {
  try {
    const rows = parse(text.replace(/\r\n?/g, '\n'), {
      delimiter,
      quote: quote && '"',
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
    });
    return rows.map((row) => row.map((cell) => cell.replace(GUARDED, '$1')));
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

const withoutMarkdown = (row: string[]): string[] => row.map((cell) => cell.replaceAll('*', ''));

/** With a byte order mark, without which Excel misreads UTF-8. */
export function writeCsv(rows: (string | number)[][]): Buffer {
  const cast = { string: (cell: string): string => cell.replace(UNGUARDED, "$1'") };
  return Buffer.from(stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\n]/, cast }));
}
