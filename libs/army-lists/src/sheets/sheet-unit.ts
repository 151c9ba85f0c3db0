import type { ListUnit } from '../army-list';
import { countModels, unitOf } from '../assemble';
import { tidy, withoutRank } from '../names';
import { UnreadableList } from '../unreadable-list';
import { isBlank, readComposition, readHonours, readNames, readNumber, readYesNo } from './cells';
import type { Column, SheetHeader } from './columns';

/** One row of a sheet, read by column. */
export class SheetRow {
  constructor(
    readonly number: number,
    private readonly row: string[],
    private readonly header: SheetHeader,
    private readonly headings: string[],
  ) {}

  /** Some sheets spread a list over "Honour 1", "Honour 2" and so on. */
  cells(column: Column): string[] {
    return this.row.filter((_, i) => this.header.columns[i] === column);
  }

  text(column: Column): string {
    return tidy(this.cells(column)[0] ?? '');
  }

  names(column: Column): string[] {
    return this.cells(column).flatMap(readNames);
  }

  tally(column: Column): number | undefined {
    if (isBlank(this.text(column))) return undefined;
    const value = readNumber(this.text(column));
    // A tally in thousands is more likely a number shown to three decimal places.
    if (value === undefined || !Number.isInteger(value) || /[.,]\d{3}/.test(this.text(column))) {
      throw this.refusal(column, 'a whole number');
    }
    return value;
  }

  refusal(column: Column, wanted: string): UnreadableList {
    const heading = tidy(this.headings[this.header.columns.indexOf(column)] ?? column);
    return badCell(this.number, heading, this.text(column), wanted);
  }
}

export function badCell(row: number, heading: string, value: string, wanted: string): UnreadableList {
  return new UnreadableList(
    'list-bad-cell',
    `Row ${row} has "${value.slice(0, 40)}" for ${heading}, which must be ${wanted}.`,
  );
}

/** A "Unit" column is the datasheet beside a "Name" column, and the player's own name beside a "Datasheet" column. */
export function sheetUnit(row: SheetRow): ListUnit {
  const datasheet = withoutRank(row.text('datasheet') || row.text('unit') || row.text('name'));
  const points = readNumber(row.text('points'));
  if (points === undefined) throw row.refusal('points', 'a number of points, such as 80');
  const warlord = readYesNo(row.text('warlord'));
  if (warlord === undefined) throw row.refusal('warlord', 'yes or no');
  const models = row.tally('models');
  if (models === 0) throw row.refusal('models', 'at least 1');
  const composition = row.cells('composition').flatMap(readComposition);
  const keywords = (column: Column): string[] => row.names(column).map((keyword) => keyword.toUpperCase());

  return unitOf(datasheet, points, {
    name: row.text('name') || withoutRank(row.text('unit')),
    models,
    // A player who changes the number of models rarely rewrites the composition.
    composition: models === undefined || models === countModels(composition) ? composition : [],
    keywords: keywords('keywords'),
    factionKeywords: keywords('factionKeywords'),
    weapons: row.names('weapons'),
    wargear: row.names('wargear'),
    enhancement: isBlank(row.text('enhancement')) ? undefined : row.text('enhancement'),
    warlord,
    xp: row.tally('xp'),
    honours: [
      ...row.cells('honours').flatMap((cell) => readHonours(cell, 'other')),
      ...row.cells('traits').flatMap((cell) => readHonours(cell, 'trait')),
      ...row.cells('relics').flatMap((cell) => readHonours(cell, 'relic')),
    ],
    scars: row.names('scars'),
    kills: row.tally('kills'),
    battlesPlayed: row.tally('battlesPlayed'),
    battlesSurvived: row.tally('battlesSurvived'),
  });
}
