import type { ScorecardRoll } from '@warledger/contracts';
import { rollOffWinner, type Side } from '@warledger/rules/matched-play';
import type { Scorecard } from './state';

/** A proof holds every tied pair too, so the last pair decides. */
export function decidingDice(card: Scorecard, purpose: ScorecardRoll): number[] | undefined {
  return card.rolls.find((roll) => roll.for === purpose)?.proof.dice.slice(-2);
}

export function rollOffWinnerOf(card: Scorecard, purpose: ScorecardRoll): Side | undefined {
  const dice = purpose === 'mission' ? undefined : decidingDice(card, purpose);
  return dice && rollOffWinner(dice);
}
