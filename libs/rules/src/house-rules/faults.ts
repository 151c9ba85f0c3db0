import { closest, distance } from 'fastest-levenshtein';

/** The keys and list positions that lead to a value. */
export type RulesPath = readonly (string | number)[];

export interface RulesFault {
  readonly path: RulesPath;
  readonly detail: string;
}

const LISTED_CHOICES = 12;

/** Spells a path as `scars.add[0].name`. */
export function fieldAt(path: RulesPath): string {
  return path.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}

/** Reads a JSON pointer, as a schema's errors give it. */
export function pathOf(pointer: string): RulesPath {
  const steps = pointer.split('/').slice(1);
  return steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
}

/** A sentence that offers the nearest of the choices, or the first few when none is near. */
export function suggest(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'There are none.';
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const [word, words] = [bare(typed), choices.map(bare)];
  const nearest = closest(word, words);
  if (distance(word, nearest) <= Math.max(1, word.length / 3)) {
    return `Did you mean ${choices[words.indexOf(nearest)] ?? nearest}?`;
  }
  const more = choices.length > LISTED_CHOICES ? ` and ${choices.length - LISTED_CHOICES} more` : '';
  return `The choices are ${choices.slice(0, LISTED_CHOICES).join(', ')}${more}.`;
}
