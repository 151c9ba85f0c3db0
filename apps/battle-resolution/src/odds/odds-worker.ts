import { isRefused, type Refused } from '@warledger/rules';
import type { Odds } from '@warledger/rules/combat';
import { gameOf } from '@warledger/rules/odds';

export interface Question {
  readonly oddsCase: Record<string, unknown>;
  readonly workLimit?: number;
}

export default function answer({ oddsCase, workLimit }: Question): Odds | Refused {
  const game = gameOf(oddsCase.edition);
  return isRefused(game) ? game : game.odds(oddsCase, workLimit);
}
