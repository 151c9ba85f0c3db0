import type { ModelProfile } from '@warledger/rules';
import { distinct, tidy } from '../names';

/** Longer than any figure, so whatever passes it is prose. */
const LONGEST_FIGURE = 20;
const LONGEST_ABILITY = 50;

export function characteristicsOf(figures: [name: string, value: string][]): ModelProfile['characteristics'] {
  return figures
    .map(([name, value]) => ({ name: tidy(name), value: tidy(value) }))
    .filter(({ name, value }) => name !== '' && value !== '' && value.length <= LONGEST_FIGURE);
}

/** The names in a weapon's "Assault, Rapid Fire 1". */
export const abilitiesOf = (text: string): string[] =>
  keywordsOf(text.split(/[,.]/, 20)).filter((name) => name.length <= LONGEST_ABILITY);

export const keywordsOf = (names: string[]): string[] => distinct(names.map((name) => tidy(name.toUpperCase())));

/** The first of each, in order. */
export function uniqueBy<T>(items: T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** Adds to the list under a key. */
export function collect<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
