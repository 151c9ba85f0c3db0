import { CsvError, parse } from 'csv-parse/sync';
import { figure } from '../../limits';
import { nameKey, tidy } from '../../names';
import { CATALOGUE_LIMITS } from '../limits';
import { catalogueTooLarge, damagedCatalogue } from '../unreadable-catalogue';

/** Each table by the columns that tell it from those below it. */
const TABLES = [
  ['Datasheets', 'id', 'name', 'faction_id', 'source_id'],
  ['Datasheets_keywords', 'datasheet_id', 'keyword', 'is_faction_keyword'],
  ['Datasheets_models', 'datasheet_id', 'name', 'T', 'W'],
  ['Datasheets_models_cost', 'datasheet_id', 'description', 'cost'],
  ['Datasheets_wargear', 'datasheet_id', 'name', 'type', 'BS_WS'],
  ['Datasheets_leader', 'leader_id', 'attached_id'],
  ['Enhancements', 'faction_id', 'name', 'cost', 'detachment'],
  ['Source', 'id', 'name', 'edition'],
  ['Factions', 'id', 'name', 'link'],
  ['rules text', 'faction_id', 'legend', 'description'],
  ['Detachments', 'id', 'faction_id', 'name', 'type'],
  ['rules text', 'datasheet_id'],
  ['rules text', 'last_update'],
] as const;

export type TableName = (typeof TABLES)[number][0];

export interface Row {
  file: string;
  line: number;
  /** A cell without its HTML. */
  get(column: string): string;
  /** A cell that is an id. A spreadsheet drops the zeros that pad it. */
  id(column: string): string;
}

export interface Table {
  name: TableName;
  file: string;
  rows: Row[];
}

const SEPARATORS = ['|', ',', ';', '\t'];
const TITLE_LINES = 10;

/** The table that a text holds, if its header is one of Wahapedia's. Tables of rules text come back empty. */
export function readTable(file: string, text: string): Table | undefined {
  for (const [index, line] of text
    .slice(0, 4000)
    .split(/\r\n?|\n/, TITLE_LINES)
    .entries()) {
    for (const separator of SEPARATORS) {
      const columns = line.split(separator).map(nameKey);
      const [name] = TABLES.find(([, ...needed]) => needed.every((each) => columns.includes(nameKey(each)))) ?? [];
      if (name === 'rules text') return { name, file, rows: [] };
      if (name) return { name, file, rows: rowsOf(file, text.replace(/\r\n?/g, '\n'), separator, index + 1, line) };
    }
  }
  return undefined;
}

function rowsOf(file: string, text: string, separator: string, headerLine: number, header: string): Row[] {
  const lines = text.split('\n', CATALOGUE_LIMITS.nodes + 1);
  if (lines.length > CATALOGUE_LIMITS.nodes)
    throw catalogueTooLarge(`${figure(CATALOGUE_LIMITS.nodes)} rows in one table`);
  const columns = header.split(separator).map(nameKey);
  const needed = columns.findLastIndex(Boolean) + 1;
  const positions = new Map<string, number>();
  const positionOf = (column: string): number =>
    positions.get(column) ?? positions.set(column, columns.indexOf(nameKey(column))).get(column) ?? -1;
  // Wahapedia quotes nothing, and its cells hold bare inch marks. A spreadsheet that saves the table again does quote.
  const quoted = separator !== '|' || header.includes('"') || text.includes('"""|');
  const records = quoted
    ? quotedRecords(file, text, separator)
    : lines.map((line, index) => ({ cells: line.split('|', columns.length + 50), line: index + 1 }));
  return records
    .filter(({ cells, line }) => line > headerLine && cells.some((cell) => cell.trim() !== ''))
    .map(({ cells, line }) => {
      if (cells.length < needed || cells.slice(needed).some((cell) => cell.trim() !== '')) {
        throw damagedCatalogue(file, `line ${line}: the row does not have the header's ${needed} cells`);
      }
      const get = (column: string): string => plain(cells[positionOf(column)] ?? '');
      return { file, line, get, id: (column) => get(column).replace(/^0+/, '') };
    });
}

function quotedRecords(file: string, text: string, delimiter: string): { cells: string[]; line: number }[] {
  const lines: number[] = [];
  try {
    const records = parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      on_record: (record, context) => (lines.push(context.lines), record),
    });
    return records.map((cells, index) => ({ cells, line: lines[index] ?? 0 }));
  } catch (error) {
    throw error instanceof CsvError ? damagedCatalogue(file, 'a quotation mark is never closed') : error;
  }
}

const plain = (cell: string): string =>
  tidy(
    cell
      .replace(/<[^<>]*>/g, '')
      .replace(/&nbsp;/g, ' ')
      .replace(/&amp;/g, '&'),
  );
