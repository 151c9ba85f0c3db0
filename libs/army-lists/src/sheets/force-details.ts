import type { CrusadeRecord } from '../army-list';
import { nameKey, tidy } from '../names';
import { isBlank, readNumber } from './cells';
import { badCell } from './sheet-unit';

/** What a sheet says about the force as a whole, above or below its table. */
export interface ForceDetails {
  name?: string;
  faction?: string;
  detachment?: string;
  statedPoints?: number;
  crusade: Partial<CrusadeRecord>;
}

const LABELS = [
  ['name', /^(?:orderofbattle|(?:crusade)?force(?:name)?|armyname)$/],
  ['faction', /^(?:(?:crusade)?faction(?:keyword)?|army)$/],
  ['detachment', /^detachments?$/],
  ['statedPoints', /^(?:supplyused|total(?:points)?)$/],
  ['supplyLimit', /^supplylimit$/],
  ['rp', /^(?:rp|requisitionpoints?)$/],
  ['battles', /^(?:battletally|battles(?:played|fought)?)$/],
  ['victories', /^(?:victories|battleswon|wins)$/],
  ['player', /^player(?:name)?$/],
] as const;

/** Takes in a row of labels and values, as "RP | 3" or "RP: 3", and says whether it was one. */
export function readDetails(details: ForceDetails, row: string[], number: number): boolean {
  const cells = row.map(tidy).filter(Boolean);
  let at = 0;
  while (at < cells.length) {
    const [label = '', ...inline] = (cells[at++] ?? '').split(':');
    const key = nameKey(label);
    const detail = LABELS.find(([, pattern]) => pattern.test(key))?.[0];
    if (!detail) return false;
    const value = inline.join(':').trim() || (cells[at++] ?? '');
    if (detail === 'name' || detail === 'faction' || detail === 'detachment')
      details[detail] = value || details[detail];
    else if (detail !== 'player' && !isBlank(value)) {
      // "1180 / 1400" shows a figure against its limit.
      const figure = readNumber(value.split('/')[0] ?? '');
      if (figure !== undefined && detail === 'statedPoints') details.statedPoints = figure;
      else if (figure !== undefined && detail !== 'statedPoints' && figure % 1 === 0) details.crusade[detail] = figure;
      else throw badCell(number, label, value, 'a whole number');
    }
  }
  return true;
}
