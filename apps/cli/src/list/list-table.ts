import type { ArmyList, ListUnit } from '@warledger/army-lists';
import { blocks, table, type Column } from '../table';

const COLUMNS: Column<ListUnit>[] = [
  { title: 'Unit', cell: ({ name, datasheet }) => (name === datasheet ? name : `${name} (${datasheet})`) },
  { title: 'Models', cell: (unit) => unit.models },
  { title: 'Points', cell: (unit) => unit.points },
  { title: 'XP', cell: (unit) => unit.xp },
  { title: 'Notes', cell: notes },
];

function notes({ warlord, enhancement, honours, scars }: ListUnit): string {
  const marks = [...honours.map(({ name }) => `Honour: ${name}`), ...scars.map((name) => `Scar: ${name}`)];
  return [warlord && 'Warlord', enhancement && `Enhancement: ${enhancement}`, ...marks].filter(Boolean).join('; ');
}

export function listTable(list: ArmyList): string {
  const shown = COLUMNS.filter(({ cell }) => list.units.some((unit) => cell(unit)));
  const warnings = list.warnings.map(({ message, line }) => `Warning${line ? ` (line ${line})` : ''}: ${message}`);
  return blocks(heading(list), table(shown, list.units), [totals(list)], warnings);
}

function heading({ name, faction, detachment, format }: ArmyList): string[] {
  return [name ?? 'Untitled list', [faction, detachment, `read as ${format}`].filter(Boolean).join(', ')];
}

function totals({ units, points, crusade }: ArmyList): string {
  const record = Object.entries({
    'Supply Limit': crusade?.supplyLimit,
    RP: crusade?.rp,
    battles: crusade?.battles,
    victories: crusade?.victories,
  }).flatMap(([label, value]) => (typeof value === 'number' ? [`${label} ${value}`] : []));
  return [`${units.length} ${units.length === 1 ? 'unit' : 'units'}`, `${points} points`, ...record].join(', ');
}
