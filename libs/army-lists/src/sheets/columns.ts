import { LIST_LIMITS } from '../limits';
import { nameKey } from '../names';

/** A sheet's cells as text. Row 1 is at index 0. */
export type Rows = string[][];

/** Each column, with the headings that people give it, as `nameKey` spells them. */
const HEADINGS = {
  unit: /^units?$/,
  name: /^(?:unit|custom|crusade|nick)?name$/,
  datasheet: /^(?:datasheets?|datasheetname|unittype)$/,
  points: /^(?:unit)?(?:points?|pts|cost|(?:points?|pts)(?:cost|value))$/,
  models: /^(?:models|modelcount|(?:numberof|noof)models|(?:unit)?size)$/,
  composition: /^(?:unit)?composition$/,
  keywords: /^keywords?$/,
  factionKeywords: /^faction(?:keywords?)?$/,
  weapons: /^weapons?$/,
  wargear: /^(?:wargear|equipment|loadout)$/,
  enhancement: /^enhancements?$/,
  warlord: /^warlord$/,
  xp: /^(?:total)?(?:xp|exp|experience|experiencepoints)$/,
  honours: /^(?:battle)?honou?rs?\d?$/,
  traits: /^(?:battle)?traits?\d?$/,
  relics: /^(?:crusade)?relics?\d?$/,
  scars: /^(?:battle)?scars?\d?$/,
  kills: /^(?:kills|(?:enemy)?unitsdestroyed)$/,
  battlesPlayed: /^(?:battles|played|battles(?:played|fought))$/,
  battlesSurvived: /^(?:battles)?survived$/,
  rank: /^(?:rank|status)$/,
  /** Worked out from the rest, or never kept. */
  ignored: /^(?:crusadepoints|cp|notes?|comments?|id|no)$/,
};
export type Column = keyof typeof HEADINGS;

export interface SheetHeader {
  index: number;
  /** By position. A column that is not known is undefined. */
  columns: (Column | undefined)[];
}

const HEADING_LIST = Object.entries(HEADINGS) as [Column, RegExp][];
const LONGEST_HEADING = 60;

export function columnOf(heading: string): Column | undefined {
  if (heading === '' || heading.length > LONGEST_HEADING) return undefined;
  const key = nameKey(heading.replace(/\([^()]*\)/, ''));
  return HEADING_LIST.find(([, pattern]) => pattern.test(key))?.[0];
}

export function findHeader(rows: Rows): SheetHeader | undefined {
  for (const [index, row] of rows.entries()) {
    if (row.length < 2 || row.findLastIndex(Boolean) >= LIST_LIMITS.columns) continue;
    const columns = row.map(columnOf);
    const has = (...wanted: Column[]): boolean => wanted.some((column) => columns.includes(column));
    // A league table has names and points too.
    const ofUnits =
      has('unit', 'datasheet', 'xp', 'models', 'honours', 'scars') || row.some((cell) => /^\s*unit/i.test(cell));
    if (has('points') && has('unit', 'datasheet', 'name') && ofUnits) return { index, columns };
  }
  return undefined;
}
