import { applyDecorators, StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiQuery, ApiResponse } from '@nestjs/swagger';
import { SHEET_MEDIA_TYPES, writeCsv } from '@warledger/army-lists';
import { Allow, type Access } from './routes';

const MAX_FILE_NAME = 60;

export type CsvColumn<Row> = readonly [heading: string, cell: (row: Row) => string | number | undefined];

/** A route that answers with `csvOf`. It honours `?at=` through `caller.asOf`. */
export function ServesCsv(access: Access, summary: string): MethodDecorator {
  const content = { 'text/csv': { schema: { type: 'string', format: 'binary' } } };
  return applyDecorators(
    Allow(access, true),
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'UTF-8 with a byte order mark. No cell runs as a formula.', content }),
    ApiQuery({ name: 'at', required: false, type: String, description: 'An earlier moment.' }),
  );
}

/** Only a-z, digits and dashes, so that it is safe in a header and on any disk. The ending keeps it from being `con`. */
export function fileNameOf(subject: string, ending: string): string {
  const words = subject
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, MAX_FILE_NAME)
    .match(/[a-z0-9]+/g);
  return [...(words ?? []), ending].join('-');
}

/** `csvOf([season.name, 'standings'], [['Force', (row) => row.name]], rows)` downloads `spring-standings.csv`. */
export function csvOf<Row>(
  [subject, table]: readonly [subject: string, table: string],
  columns: readonly CsvColumn<Row>[],
  rows: readonly Row[],
): StreamableFile {
  const cells = rows.map((row) => columns.map(([, cell]) => cell(row) ?? ''));
  return new StreamableFile(writeCsv([columns.map(([heading]) => heading), ...cells]), {
    type: SHEET_MEDIA_TYPES.csv,
    disposition: `attachment; filename="${fileNameOf(subject, table)}.csv"`,
  });
}
