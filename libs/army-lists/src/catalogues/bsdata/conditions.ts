import type { Condition, Entry } from './book';
import type { Shelf } from './shelf';

/** What is known while a condition is tested. Whatever is left out is unknown. */
export interface Situation {
  shelf: Shelf;
  /** The catalogue of the army. */
  bookId: string;
  copy?: number;
  count?: (childId: string, scope: string) => number;
}

const COMPARISONS = new Map<string, (count: number, value: number) => boolean>([
  ['atLeast', (count, value) => count >= value],
  ['atMost', (count, value) => count <= value],
  ['greaterThan', (count, value) => count > value],
  ['lessThan', (count, value) => count < value],
  ['equalTo', (count, value) => count === value],
  ['notEqualTo', (count, value) => count !== value],
]);

/** Undefined when it depends on something unknown. */
export function holds(condition: Condition, situation: Situation): boolean | undefined {
  situation.shelf.spend(1);
  if ('parts' in condition) {
    const decisive = condition.kind === 'or';
    const answers = condition.parts.map((part) => holds(part, situation));
    return answers.includes(decisive) ? decisive : answers.includes(undefined) ? undefined : !decisive;
  }
  const { kind, test, value, field, scope, childId } = condition;
  if (test === 'instanceOf' || test === 'notInstanceOf') {
    const known = scope === 'primary-catalogue' || situation.shelf.boardingForces.has(childId);
    if (!known && !situation.count) return undefined;
    return (childId === situation.bookId) === (test === 'instanceOf');
  }
  if (!situation.count) return undefined;
  const selections = field === 'selections' ? situation.count(childId, scope) : 0;
  return COMPARISONS.get(test)?.(kind === 'earlier-copies' ? (situation.copy ?? 1) - 1 : selections, value);
}

export function* comparisonsIn(condition: Condition, shelf: Shelf): Generator<Exclude<Condition, { parts: unknown }>> {
  shelf.spend(1);
  if ('parts' in condition) for (const part of condition.parts) yield* comparisonsIn(part, shelf);
  else yield condition;
}

/** Whether it is hidden for certain. A shared library hides from each army what belongs to the others. */
export function isHidden(entry: Entry, situation: Situation): boolean {
  let hidden = entry.hidden;
  for (const { field, value, when } of entry.modifiers) {
    if (field !== 'hidden') continue;
    const applies = holds(when, situation);
    if (value === 'true' ? applies === true : applies !== false) hidden = value === 'true';
  }
  return hidden;
}
