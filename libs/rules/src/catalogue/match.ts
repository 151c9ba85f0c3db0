import { distance } from 'fastest-levenshtein';

/** A datasheet or an Enhancement, or a summary of one. */
export interface Matchable {
  readonly name: string;
  readonly faction: string;
  readonly factionKeywords?: readonly string[];
}

export type DatasheetMatch<T> =
  | { readonly confidence: 'sure'; readonly match: T }
  | { readonly confidence: 'doubtful'; readonly match: T; readonly alternatives: T[] }
  | { readonly confidence: 'none' };

const MOST_ALTERNATIVES = 4;
const LEAST_LIKENESS = 0.7;
const TAG = /[[(](?:legends?|aura|upgrade|psychic)[\])]/g;
const SPELLINGS = new Map([
  ['w', 'with'],
  ['armor', 'armour'],
  ['the', ''],
]);

/** Both "Wolves" and "Wolf", "Boyz" and "Boy", "Harpies" and "Harpy" come to one stem. */
function stem(word: string): string {
  if (word.length < 3) return word;
  return word
    .replace(/ves$/, 'f')
    .replace(/men$/, 'man')
    .replace(/z/g, 's')
    .replace(/(?<!s)s$/, '')
    .replace(/(?:ie|y)$/, 'i')
    .replace(/(?<=[sxh])e$/, '')
    .replace(/us$/, 'u');
}

function spelling(name: string): string[] {
  return name
    .slice(0, 200)
    .normalize('NFKD')
    .toLowerCase()
    .replace(TAG, '')
    .replace(/&/g, ' and ')
    .replace(/[\p{M}'‘’ʼ`]/gu, '')
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
}

const stems = (name: string): string[] =>
  spelling(name)
    .map((word) => stem(SPELLINGS.get(word) ?? word))
    .filter(Boolean);

/** What a name keeps from one catalogue to the next: not case, accents, punctuation or a tag such as "[Legends]". */
export const catalogueKey = (name: string): string => spelling(name).join('') || name;

/** The same without plurals and common respellings. Two datasheets can share it. */
export const looseKey = (name: string): string => stems(name).join('') || name;

const armyNames = (entry: Matchable): string[] => [entry.faction, ...(entry.factionKeywords ?? [])];

/** Builders put the army before a shared vehicle's name: "World Eaters Rhino" is that army's "Chaos Rhino". */
function withoutArmy(name: string, armies: string[]): string {
  const words = stems(name);
  const prefix = armies
    .map(stems)
    .find((army) => army.length > 0 && army.length < words.length && army.every((word, i) => words[i] === word));
  const rest = words.slice(prefix?.length ?? 0);
  return (rest.length > 1 && rest[0] === stem('chaos') ? rest.slice(1) : rest).join('');
}

/** From 0 to 1. A name whose words are all within the other is a fair guess, however much is left out. */
function likeness(a: string[], b: string[]): number {
  const [left, right] = [a.join(''), b.join('')];
  const longest = Math.max(left.length, right.length);
  const shared = Math.min(left.length, right.length) / longest;
  const within = a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));
  if (!(shared > 0)) return 0;
  return Math.max(1 - distance(left, right) / longest, within ? LEAST_LIKENESS + shared / 5 : 0);
}

/**
 * Finds what a player means by a name. `faction` is the army's name or keyword, if it is known.
 * Only another spelling of the same words is sure; a slip of the pen is put to the player.
 */
export function matchDatasheet<T extends Matchable>(
  name: string,
  faction: string | undefined,
  candidates: readonly T[],
): DatasheetMatch<T> {
  const army = looseKey(faction ?? '');
  const isArmy = remembered((each) => looseKey(each) === army);
  const own = candidates.filter((each) => armyNames(each).some(isArmy));
  const [key, loose] = [catalogueKey(name), looseKey(name)];
  const sameSpelling = (each: T): boolean => catalogueKey(each.name) === key;
  const sameWords = (each: T): boolean => looseKey(each.name) === loose;
  const sameButForArmy = (each: T): boolean =>
    withoutArmy(each.name, armyNames(each)) === withoutArmy(name, armyNames(each));

  // Allies come from other armies' books, so those are searched too, after the army's own.
  const searches: [readonly T[], (each: T) => boolean][] = [
    [own, sameSpelling],
    [own, sameWords],
    [own, sameButForArmy],
    [candidates, sameSpelling],
    [candidates, sameWords],
  ];
  for (const [pool, test] of searches) {
    const found = pool.filter(test);
    const best = pool === own ? fromLikeliestBook(found, own, isArmy) : found;
    if (best[0]) return best.length === 1 ? { confidence: 'sure', match: best[0] } : doubtful(best);
  }
  const near = nearest(name, own, faction);
  return doubtful(near.length > 0 ? near : nearest(name, candidates, faction));
}

/**
 * An army's keyword is also on units in other books: its Chapters' and its allies'.
 * The army's own book is the one of that name, or else the one where the keyword is most at home.
 */
function fromLikeliestBook<T extends Matchable>(found: T[], own: T[], isArmy: (name: string) => boolean): T[] {
  const named = found.filter((each) => isArmy(each.faction));
  if (named.length > 0 || found.length < 2) return named.length > 0 ? named : found;
  const sizes = new Map<string, number>();
  for (const { faction } of own) sizes.set(faction, (sizes.get(faction) ?? 0) + 1);
  const largest = found.reduce((most, each) => Math.max(most, sizes.get(each.faction) ?? 0), 0);
  return found.filter((each) => sizes.get(each.faction) === largest);
}

function nearest<T extends Matchable>(name: string, pool: readonly T[], faction = ''): T[] {
  const [words, army] = [stems(name), stems(faction)];
  const rest = words.filter((word) => !army.includes(word));
  return pool
    .map((entry) => ({ entry, score: Math.max(...[words, rest].map((each) => likeness(each, stems(entry.name)))) }))
    .filter(({ score }) => score >= LEAST_LIKENESS)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

function doubtful<T>([match, ...others]: T[]): DatasheetMatch<T> {
  if (match === undefined) return { confidence: 'none' };
  return { confidence: 'doubtful', match, alternatives: others.slice(0, MOST_ALTERNATIVES) };
}

function remembered(test: (name: string) => boolean): (name: string) => boolean {
  const answers = new Map<string, boolean>();
  return (name) => answers.get(name) ?? answers.set(name, test(name)).get(name) ?? false;
}
