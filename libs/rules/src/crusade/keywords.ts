import type { Unit } from './card';
import { nameKey } from './names';
import type { KeywordRule } from './schema';

export type Keyworded = Pick<Unit, 'keywords' | 'factionKeywords' | 'selectableKeywords' | 'grantedKeywords'> & {
  veteran?: { keyword: string };
};

/** A keyword means the same in the singular and the plural. */
function keywordKey(keyword: string): string {
  const key = nameKey(keyword);
  return key.endsWith('s') ? key.slice(0, key.endsWith('oes') ? -2 : -1) : key;
}

export function keywordsOf(unit: Keyworded): string[] {
  const path = unit.veteran ? [unit.veteran.keyword] : [];
  return [...unit.keywords, ...unit.factionKeywords, ...unit.selectableKeywords, ...unit.grantedKeywords, ...path];
}

/** The first of `wanted` that the unit has. */
export function firstKeyword(unit: Keyworded, wanted: readonly string[]): string | undefined {
  const held = new Set(keywordsOf(unit).map(keywordKey));
  return wanted.find((keyword) => held.has(keywordKey(keyword)));
}

export function hasKeyword(unit: Keyworded, keyword: string): boolean {
  return firstKeyword(unit, [keyword]) !== undefined;
}

/** How a unit, or an army, fails a rule, as the end of a sentence: "is not for PSYKER units". */
export function keywordFault(rule: KeywordRule | undefined, ...units: readonly Keyworded[]): string | undefined {
  const { anyOf = [], noneOf = [] } = rule ?? {};
  if (anyOf.length > 0 && !units.some((unit) => firstKeyword(unit, anyOf))) {
    return `is only for ${anyOf.join(' or ')} units`;
  }
  const barred = noneOf.find((keyword) => units.some((unit) => hasKeyword(unit, keyword)));
  return barred && `is not for ${barred} units`;
}
