import type { ListUnit, ListWarning } from '../army-list';
import { sharedFaction, unitOf, type Draft } from '../assemble';
import { factionKeyword } from '../factions';
import { checkUnitCount } from '../limits';
import { tidy } from '../names';
import { notAnArmyList, UnreadableList } from '../unreadable-list';
import { isBlank, readNumber } from './cells';
import { columnOf, findHeader, type Column, type Rows, type SheetHeader } from './columns';
import { readDetails, type ForceDetails } from './force-details';
import { SheetRow, sheetUnit } from './sheet-unit';

const REPEATABLE = new Set<Column>(['honours', 'traits', 'relics', 'scars', 'wargear', 'weapons', 'rank', 'ignored']);
const TOTAL = /^(?:(?:grand )?totals?(?: points)?|supply used|sum):?$/i;
const FALLEN = /^(?:KIA|dead|destroyed|removed|retired)$/i;

export function readSheet(rows: Rows, format: 'csv' | 'xlsx'): Draft {
  const header = findHeader(rows);
  if (!header) throw notAnArmyList();
  const headings = rows[header.index] ?? [];
  const details: ForceDetails = { crusade: {} };
  const units: ListUnit[] = [];
  const warnings = checkHeadings(header, headings);
  let pastTotal = false;

  for (const [index, cells] of rows.entries()) {
    const filled = cells.filter((cell) => /[\p{L}\p{N}]/u.test(cell)).map(tidy);
    if (filled.length === 0 || /^sep=.?$/.test(filled[0] ?? '')) continue;
    const line = index + 1;
    const warn = (message: string): void => void warnings.push({ message, line });
    const unread = `This row was not understood: "${filled.join(', ').slice(0, 60)}"`;
    if (index < header.index) {
      if (readDetails(details, cells, line)) continue;
      if (details.name === undefined && filled.length === 1 && !filled[0]?.startsWith('#')) details.name = filled[0];
      else warn(unread);
      continue;
    }

    const row = new SheetRow(line, cells, header, headings);
    const names = [row.text('name'), row.text('unit'), row.text('datasheet')].filter(Boolean);
    const points = row.text('points');
    if (columnOf(points) === 'points') continue;
    if (names.length < 2 && filled.some((cell) => TOTAL.test(cell))) {
      details.statedPoints = readNumber(points.split('/')[0] ?? '') ?? details.statedPoints;
      pastTotal = true;
    } else if (filled.length <= 2 && readDetails(details, cells, line)) continue;
    else if (names.length === 0 || /^sub-?total/i.test(names[0] ?? '') || (pastTotal && !readNumber(points)))
      warn(unread);
    else if (isBlank(points)) warn(`"${names[0] ?? ''}" has no points, so it was left out.`);
    else {
      const unit = sheetUnit(row);
      checkUnitCount(units.push(unit));
      if (FALLEN.test(row.text('rank'))) warn(`${unit.name} is marked "${row.text('rank')}" but was read as a unit.`);
      if (cells.some((cell, i) => i >= headings.length && !isBlank(cell))) {
        warn('This row has more cells than the header, so its values may be in the wrong columns.');
      }
    }
  }
  return { format, ...forceOf(details, units, header), warnings };
}

function checkHeadings({ index, columns }: SheetHeader, headings: string[]): ListWarning[] {
  const seen = new Set<Column>();
  return columns.flatMap((column, i) => {
    const heading = tidy(headings[i] ?? '');
    if (!column)
      return /\p{L}/u.test(heading) ? [{ message: `The column "${heading}" was not read.`, line: index + 1 }] : [];
    if (seen.has(column) && !REPEATABLE.has(column)) {
      throw new UnreadableList('list-ambiguous', `Row ${index + 1} has a second column for "${heading}"; keep one.`);
    }
    seen.add(column);
    return [];
  });
}

function forceOf(details: ForceDetails, listed: ListUnit[], header: SheetHeader): Omit<Draft, 'format' | 'warnings'> {
  const { name, detachment, statedPoints, crusade } = details;
  const faction = details.faction && factionKeyword(details.faction);
  // A column of factions speaks for each unit; without one, the force's faction is everyone's.
  const units =
    faction && !header.columns.includes('factionKeywords')
      ? listed.map((unit) => unitOf(unit.datasheet, unit.points, { ...unit, factionKeywords: [faction] }))
      : listed;
  const hasRecord = Object.keys(crusade).length > 0;
  return {
    name: name ?? null,
    faction: sharedFaction(units, [details.faction?.toUpperCase() ?? '', faction ?? '']),
    detachment: detachment ?? null,
    statedPoints: statedPoints ?? null,
    units,
    crusade: hasRecord ? { rp: null, supplyLimit: null, battles: null, victories: null, ...crusade } : undefined,
  };
}
