import { decodeText } from '../files/decode';
import { isZip, openZip } from '../files/zip';
import { figure, megabytes } from '../limits';
import { nameKey } from '../names';
import type { Rows } from '../sheets/columns';
import { parseRows, readCsv } from '../sheets/csv';
import { isWorkbook, visibleSheets } from '../sheets/read-workbook';
import { UnreadableList } from '../unreadable-list';
import { dayOf, isoDay, momentOf, provenOrder } from './dates';
import { findLeagueHeader, isNamed, type Header } from './headings';
import { BadRow, SHEET_LIMITS, UnreadableSheet } from './league-sheet';
import type { LeagueSheet, SheetOptions, SheetPlace } from './league-sheet';
import { entrantOf, listsResults, resultOf, type UndatedResult } from './rows';

interface Table {
  readonly sheet?: string;
  readonly rows: Rows;
  readonly from1904: boolean;
}

type Draft = UndatedResult & SheetPlace;

const notALeagueSheet = (): UnreadableSheet =>
  new UnreadableSheet(
    'not-a-league-sheet',
    'No header was found. Send CSV or xlsx with a Name column for members, or with Player 1, Score 1, Player 2 and ' +
      'Score 2 for results.',
  );

const tooLarge = (limit: string): UnreadableSheet =>
  new UnreadableSheet('sheet-too-large', `A file can have ${limit}. Split it, and import each part.`);

/** Reads members and past results from CSV or xlsx. Throws `UnreadableSheet` when it can read none of it. */
export async function readLeagueSheet(file: Buffer, options: SheetOptions): Promise<LeagueSheet> {
  if (file.length > SHEET_LIMITS.bytes) throw tooLarge(megabytes(SHEET_LIMITS.bytes));
  const tables = await tablesOf(file).catch((error: unknown) => {
    if (!(error instanceof UnreadableList)) throw error;
    if (error.code === 'not-an-army-list') throw notALeagueSheet();
    const code = error.code === 'list-too-large' ? 'sheet-too-large' : 'sheet-damaged';
    throw new UnreadableSheet(code, error.message.replace('an army list', 'a workbook'));
  });
  const headers = tables.map(({ rows }) => findLeagueHeader(rows));
  if (!headers.some(Boolean)) throw notALeagueSheet();

  const read: LeagueSheet = { members: [], results: [], errors: [], notes: [] };
  const drafts: Draft[] = [];
  for (const [index, table] of tables.entries()) {
    const header = headers[index];
    if (header) readTable(table, header, read, drafts);
    else if (table.rows.length > 0) read.notes.push({ sheet: table.sheet, row: 1, detail: 'This sheet was not read.' });
  }
  settleDates(drafts, options, read);
  return read;
}

async function tablesOf(file: Buffer): Promise<Table[]> {
  if (isZip(file)) {
    const archive = await openZip(file);
    if (!isWorkbook(archive)) throw notALeagueSheet();
    const tables: Table[] = [];
    // Six decimals keep a date's time to the second.
    for await (const { name, ...table } of visibleSheets(archive, 6)) tables.push({ sheet: name, ...table });
    return tables;
  }
  const text = decodeText(file);
  if (text.split(/\r\n?|\n/, 4 * SHEET_LIMITS.rows + 1).length > 4 * SHEET_LIMITS.rows) {
    throw tooLarge(`${figure(SHEET_LIMITS.rows)} rows`);
  }
  // A list of names has one column, so no separator shows in its header.
  const isWide = (rows: Rows): boolean => (findLeagueHeader(rows)?.headings.length ?? 0) > 1;
  const rows = readCsv(text, isWide) ?? parseRows(text, '\0', true) ?? [];
  return [{ rows, from1904: false }];
}

function checkHeader(header: Header, { row, sheet }: SheetPlace): void {
  const where = `Row ${row}${sheet ? ` of ${sheet}` : ''}`;
  const { sides, repeated } = header;
  const refuse = (cause: string): never => {
    throw new UnreadableSheet('sheet-ambiguous', `${where} ${cause}.`);
  };
  if (repeated !== undefined) refuse(`has a second column for "${repeated}"; keep one`);
  if (sides.length > 1 && !sides.every(isNamed)) {
    refuse(`has no player column for side ${sides.findIndex((side) => !isNamed(side)) + 1}, but others for it`);
  }
  if (listsResults(header) && header.row.scores === undefined && sides.some(({ vp }) => vp === undefined)) {
    refuse('names opponents but not their scores; head those Score 1 and Score 2');
  }
}

function readTable({ sheet, rows, from1904 }: Table, header: Header, read: LeagueSheet, drafts: Draft[]): void {
  const placeOf = (index: number): SheetPlace => ({ ...(sheet !== undefined && { sheet }), row: index + 1 });
  const note = (index: number, detail: string): void => void read.notes.push({ ...placeOf(index), detail });
  checkHeader(header, placeOf(header.index));
  const results = listsResults(header);
  const ofResults = [...Object.values(header.row), header.sides[0]?.vp, header.sides[0]?.team];
  const unread = [...header.unread, ...(results ? [] : ofResults.flatMap((at) => header.headings[at ?? -1] ?? []))];
  if (unread.length > 0) note(header.index, `These columns are not read: ${unread.join(', ')}.`);
  if (results && header.row.date === undefined) note(header.index, 'With no Date column, games are dated today.');

  const headings = header.headings.map(nameKey).join('');
  for (const [index, cells] of rows.entries()) {
    const filled = cells.filter((cell) => /[\p{L}\p{N}\p{So}]/u.test(cell));
    if (index <= header.index || filled.length === 0 || cells.map(nameKey).join('') === headings) continue;
    if (read.members.length + drafts.length + read.errors.length >= SHEET_LIMITS.rows) {
      throw tooLarge(`${figure(SHEET_LIMITS.rows)} rows`);
    }
    if (/^(?:# |(?:grand |sub-?)?totals?:?$|(?:player )?name$)/i.test(filled[0]?.trim() ?? '')) {
      note(index, 'This row is a total, a heading or a comment, and is left out.');
      continue;
    }
    attempt(placeOf(index), read, () => {
      if (cells.slice(header.headings.length).some((cell) => cell.trim() !== '')) {
        throw new BadRow('This row has more cells than the header, so its values may be in the wrong columns.');
      }
      if (results) {
        const result = resultOf(cells, header, from1904);
        if (result) drafts.push({ ...placeOf(index), ...result });
        else note(index, 'This row has no scores, and is left out.');
        return;
      }
      const entrant = entrantOf(cells, header.sides[0] ?? {});
      if (!entrant.player && !entrant.force) throw new BadRow('This row has no name.');
      read.members.push({ ...placeOf(index), ...entrant });
    });
  }
}

function attempt({ sheet, row }: SheetPlace, read: LeagueSheet, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof BadRow)) throw error;
    read.errors.push({ sheet, row, detail: error.message });
  }
}

function settleDates(drafts: readonly Draft[], options: SheetOptions, read: LeagueSheet): void {
  const order = options.dates ?? provenOrder(drafts.flatMap(({ date }) => date ?? []));
  const proof = drafts.find(({ date }) => date && Object.keys(date.days).length === 1);
  if (order && !options.dates && proof) {
    const detail = `"${proof.date?.text ?? ''}" shows that this file's dates have the ${order.replace('-', ' ')}.`;
    read.notes.push({ sheet: proof.sheet, row: proof.row, detail });
  }
  for (const { date, ...result } of drafts) {
    attempt(result, read, () => {
      if (!date) return void read.results.push(result);
      const day = dayOf(date, order);
      if (day) return void read.results.push({ ...result, ...momentOf(date, day, options) });
      const [dayFirst = '', monthFirst = ''] = Object.values(date.days).map(isoDay);
      read.question ??= { sheet: result.sheet, row: result.row, text: date.text, dayFirst, monthFirst };
    });
  }
}
