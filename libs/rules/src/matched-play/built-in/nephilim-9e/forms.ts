import type { Fact, Option } from '../../pack/fact';
import type { CasualtyTest, MarkerTest, Measure } from '../../pack/measure';
import type { Rule, Secondary } from '../../pack/objective';
import type { KeywordTest, Timing } from '../../pack/parts';

// Shorthand for writing the pack. What it builds is plain data, in the forms that an organiser's file uses.

export const ALLIES = ['Agent of the Imperium', 'Agent of Chaos', 'Unaligned'];

type When = Timing | Timing[];
const timings = (when: When): Timing[] => [when].flat();

export const slug = (name: string): string => name.toLowerCase().replace(/[’!,]/g, '').replace(/\W+/g, '-');

/** An objective with the facts that it brings to the catalogue. */
export type Written = Secondary & { readonly facts: Fact[] };

export function objective(
  name: string,
  faction: string | undefined,
  facts: Fact[],
  rules: Rule[],
  more: Partial<Secondary> = {},
): Written {
  return { id: slug(name), name, ...(faction && { faction }), ...more, rules, facts };
}

/** Points for each count. */
export function each(points: number, when: When, text: string, count: Measure, more: Partial<Rule> = {}): Rule {
  return { text, when: timings(when), count, points, ...more };
}

/** Points if a condition is met. */
export function met(points: number, when: When, text: string, condition: Measure, more: Partial<Rule> = {}): Rule {
  return { text, when: timings(when), if: condition, points, ...more };
}

/** Points by a table, from the least count of each row. */
export function tally(rows: Record<number, number>, when: When, text: string, count: Measure): Rule {
  const table = Object.entries(rows).map(([from, points]) => ({ from: Number(from), points }));
  return { text, when: timings(when), count, table };
}

/** Points for each count, by round. */
export function perRound(byRound: number[], when: When, text: string, count: Measure): Rule {
  return { text, when: timings(when), count, byRound };
}

export const said = (fact: string, is?: string): Measure => ({ fact, ...(is && { is }) });
export const inBattle = (fact: string): Measure => ({ fact, over: 'battle' });
export const markers = (test: MarkerTest = {}): Measure => ({ markers: test });
export const held = (test: MarkerTest = {}): Measure => markers({ held: 'you', ...test });
export const destroyed = (test: CasualtyTest = {}): Measure => ({ destroyed: test });
export const lost = (test: CasualtyTest = {}): Measure => destroyed({ own: true, ...test });
export const anyOf = (...any: string[]): KeywordTest => ({ any });
export const allOf = (...all: string[]): KeywordTest => ({ all });

/** Destroyed by a unit of the army's own faction, which has these keywords too. */
export const killed = (test: CasualtyTest = {}, ...by: string[]): Measure =>
  destroyed({ by: { ...(by.length > 0 && { all: by }), none: ALLIES }, ...test });

export const MELEE = { cause: ['melee'] } satisfies CasualtyTest;
export const RANGED = { cause: ['ranged'] } satisfies CasualtyTest;
export const ATTACK = { cause: ['ranged', 'melee'] } satisfies CasualtyTest;
export const BIG_GAME = anyOf('Character', 'Monster', 'Vehicle');
export const ENEMY_WARLORD = destroyed({ keywords: allOf('Warlord'), final: true });
export const MORE_MARKERS: Measure = { more: [held(), markers({ held: 'opponent' })] };
export const halfOfAll = (count: Measure): Measure => ({ atLeast: [{ times: [count, 2] }, markers()] });

/** Held with a unit of the army's own faction in range. Goes with the fact `ALLIED_MARKERS`. */
export const manned = (test: MarkerTest = {}): Measure => held({ attended: true, notNow: 'allied-markers', ...test });

const fact =
  (type: Fact['type']) =>
  (id: string, when: When, question: string, more: Partial<Fact> = {}): Fact => ({
    id,
    question,
    type,
    asked: timings(when),
    ...more,
  });

export const flag = fact('flag');
export const markerList = fact('markers');

export const count = (id: string, when: When, max: number, question: string, more: Partial<Fact> = {}): Fact =>
  fact('count')(id, when, question, { max, ...more });

const optionsOf = (names: Record<string, string>): Option[] =>
  Object.entries(names).map(([id, name]) => ({ id, name }));

export const choice = (
  id: string,
  when: When,
  question: string,
  names: Record<string, string>,
  more: Partial<Fact> = {},
): Fact => fact('choice')(id, when, question, { options: optionsOf(names), ...more });

export const choices = (
  id: string,
  when: When,
  question: string,
  names: Record<string, string>,
  more: Partial<Fact> = {},
): Fact => fact('choices')(id, when, question, { options: optionsOf(names), ...more });

export const tag = (id: string, question: string, group?: string): Fact => ({
  id,
  question,
  type: 'tag',
  ...(group && { group }),
});

export const unitPick = (id: string, max: number, question: string, units: Fact['units']): Fact =>
  fact('units')(id, 'setup', question, { max, units, required: true });

export const markerPick = (id: string, question: string, more: Partial<Fact> = {}): Fact =>
  markerList(id, 'setup', question, { max: 1, required: true, ...more });

export const FIRST_COMMAND = { asked: ['command'], rounds: [1] } satisfies Partial<Fact>;

/** When an action that outlasts its turn is completed, and one that some units finish sooner. */
export const NEXT_TURN: Timing[] = ['turn-start', 'battle-end'];
export const THIS_OR_NEXT_TURN: Timing[] = ['turn-end', ...NEXT_TURN];

/** An action that can be done once at each marker. */
export const markerAction = (id: string, when: When, question: string, more: Partial<Fact> = {}): Fact =>
  markerList(id, when, question, { action: true, once: true, ...more });
