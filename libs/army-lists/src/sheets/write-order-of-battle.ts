import type { ArmyList, ListUnit } from '../army-list';
import { sumPoints } from '../assemble';
import { writeComposition, writeHonours, writeNames } from './cells';
import { writeCsv } from './csv';
import { writeWorkbook } from './write-workbook';

export type OrderOfBattle = Pick<ArmyList, 'name' | 'faction' | 'detachment' | 'units' | 'crusade'>;
export type SheetFormat = 'csv' | 'xlsx';

export const SHEET_MEDIA_TYPES: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const COLUMNS: [heading: string, cell: (unit: ListUnit) => string | number][] = [
  ['Name', (unit) => unit.name],
  ['Datasheet', (unit) => unit.datasheet],
  ['Points', (unit) => unit.points],
  ['Models', (unit) => unit.models],
  ['XP', (unit) => unit.xp],
  ['Battle Honours', (unit) => writeHonours(unit.honours)],
  ['Battle Scars', (unit) => writeNames(unit.scars)],
  ['Battles Played', (unit) => unit.battlesPlayed],
  ['Battles Survived', (unit) => unit.battlesSurvived],
  ['Kills', (unit) => unit.kills],
  ['Warlord', (unit) => (unit.warlord ? 'Yes' : '')],
  ['Enhancement', (unit) => unit.enhancement ?? ''],
  ['Composition', (unit) => writeComposition(unit.composition)],
  ['Weapons', (unit) => writeNames(unit.weapons)],
  ['Wargear', (unit) => writeNames(unit.wargear)],
  ['Keywords', (unit) => writeNames(unit.keywords)],
  ['Faction Keywords', (unit) => writeNames(unit.factionKeywords)],
];

/** A sheet that `readArmyList` reads back as the same force. No cell of it runs as a formula. */
export function writeOrderOfBattle(
  { name, faction, detachment, units, crusade }: OrderOfBattle,
  format: SheetFormat,
): Buffer {
  const details = Object.entries({
    'Order of Battle': name,
    Faction: faction,
    Detachment: detachment,
    'Supply Limit': crusade?.supplyLimit,
    'Supply Used': sumPoints(units.map((unit) => unit.points)),
    'Requisition Points': crusade?.rp,
    'Battle Tally': crusade?.battles,
    Victories: crusade?.victories,
  }).flatMap(([label, value]) => (value === null || value === undefined ? [] : [[label, value]]));
  const table = [COLUMNS.map(([heading]) => heading), ...units.map((unit) => COLUMNS.map(([, cell]) => cell(unit)))];
  const rows = [...details, [], ...table];
  return format === 'csv' ? writeCsv(rows) : writeWorkbook('Order of Battle', rows, details.length + 1);
}
