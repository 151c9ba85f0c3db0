import { suggest } from '../house-rules/faults';
import { refuse, type Refused } from '../refusal';
import type { Game } from './game';
import { horusHeresy } from './horus-heresy';
import { warhammer40k } from './warhammer-40k';

export * from './game';
export * from './horus-heresy';
export * from './warhammer-40k';

/** A game listed here is served by the command and by the API. */
export const GAMES: readonly Game[] = [warhammer40k, horusHeresy];

export const MAX_CASE_BYTES = 64 * 1024;

export function gameOf(edition: unknown): Game | Refused {
  const editions = GAMES.flatMap((game) => game.editions);
  if (typeof edition !== 'string') return refuse('unknown-edition', `edition must be one of ${editions.join(', ')}.`);
  const shown = edition.slice(0, 40);
  return (
    GAMES.find((game) => game.editions.includes(edition)) ??
    refuse('unknown-edition', `There are no odds for the edition ${shown}. ${suggest(shown, editions)}`)
  );
}
