import type { ListFormat } from '../army-list';
import { splitList } from '../split-list';
import type { Line } from './lines';

/** A line under a unit: a model, an item of wargear, or a bundle of either. */
export interface Entry {
  line: Line;
  /** Empty for New Recruit's "5 with ..." lines, which only equip the model above. */
  name: string;
  count?: number;
  /** What follows the name on the same line. */
  gear: string[];
  children: Entry[];
}

export function counted(text: string): { name: string; count?: number } {
  const [, count, name] = /^(\d{1,4}) ?[x×] (.+)$/.exec(text) ?? [];
  return name === undefined ? { name: text } : { name, count: Number(count) };
}

export function splitGear(text: string, format: ListFormat): string[] {
  const items = splitList(text, ',').map((item) => item.replace(/^\d+ with /, ''));
  return format === 'warorgan-text' ? items.flatMap((item) => item.split(' and ')) : items;
}

export function readEntry(line: Line, format: ListFormat): Entry {
  const entry = (name: string, count?: number, gear = ''): Entry => ({
    line,
    name,
    count,
    gear: splitGear(gear, format),
    children: [],
  });
  if (/^\d+ with /.test(line.text)) return entry('', undefined, line.text);
  const [, models, model, carried] = /^(\d{1,4}) (?!x )(.+) with (.+)$/.exec(line.text) ?? [];
  if (model !== undefined && format === 'warorgan-text') return entry(model, Number(models), carried);

  const { name, count } = counted(line.text);
  const colon = name.indexOf(':');
  if (colon > 0 && (count !== undefined || format === 'battlescribe-text')) {
    return entry(name.slice(0, colon).replace(/ ?\[[^[\]]*\]$/, ''), count, name.slice(colon + 1));
  }
  // These builders put several items on a line that has no count.
  const isGearList = count === undefined && (format === 'warorgan-text' || format.startsWith('newrecruit'));
  return isGearList ? entry('', undefined, name) : entry(name, count);
}

const DEEPEST = 8;

/** Nests entries as their indentation and bullets show. */
export function nest(entries: Entry[]): Entry[] {
  const roots: Entry[] = [];
  const open: Entry[] = [];
  const hasBullets = entries.some(({ line }) => line.bulleted);
  for (const entry of entries) {
    const { depth, bulleted, text } = entry.line;
    // The app bullets only the first of a run of weapons.
    const continuation = hasBullets && !bulleted && entry.name !== '';
    if (continuation) open.pop();
    else if (!/^\d+ with /.test(text)) {
      while (open.length >= DEEPEST || (open.at(-1)?.line.depth ?? -1) >= depth) open.pop();
    }
    (open.at(-1)?.children ?? roots).push(entry);
    if (entry.name !== '') open.push(entry);
  }
  return roots;
}

/**
 * Restores the nesting of an app list that lost its indentation but has unbulleted continuation lines. There the
 * bullets come in pairs, a model and then its first weapon, after any wargear of the unit as a whole.
 */
export function nestByBullets(entries: Entry[]): Entry[] {
  const runs: Entry[][] = [];
  for (const entry of entries) {
    if (entry.line.bulleted || runs.length === 0) runs.push([]);
    runs.at(-1)?.push(entry);
  }
  const models: Entry[] = [];
  for (let model = runs.at(-2); model?.[0] && model.length === 1; model = runs.at(-2)) {
    models.push({ ...model[0], children: runs.splice(-2)[1] ?? [] });
  }
  return [...runs.flat(), ...models.reverse()];
}
