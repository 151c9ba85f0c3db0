import type { ScorecardEvent, ScorecardRoll } from '@warledger/contracts';
import { commitmentOf, d6Sequence, isRefused, refuse, rollDice, type Refused, type RollTerms } from '@warledger/rules';
import { d3, decideStep, missionsFor, rollOffWinner, stageOf, type MissionPack } from '@warledger/rules/matched-play';
import type { Step } from '@warledger/rules/matched-play';
import type { Inputs } from './inputs';
import type { Decision, Scorecard } from './state';
import { taken } from './wording';

const D33 = [11, 12, 13, 21, 22, 23, 31, 32, 33];

/** One commitment is open at a time, and asking again changes nothing unless the vault has lost its seed. */
export function commitDice(card: Scorecard, { commitment, lost }: Inputs['CommitDice']): Decision {
  if (card.commitment && card.commitment !== lost) return [];
  return [{ type: 'ScorecardDiceCommitted', data: { battleId: card.battleId, commitment } }];
}

/** No refusal may depend on the dice, or it would give them away. */
function checkDue(pack: MissionPack, card: Scorecard, purpose: ScorecardRoll): Refused | undefined {
  if (card.rolls.some((roll) => roll.for === purpose)) return refuse('rolled-conflict', 'This has been rolled for.');
  if (stageOf(pack, card.game) !== purpose) return refuse('step-conflict', 'The game is not waiting for that roll.');
  const rolls = missionsFor(pack, card.game).map(({ roll }) => roll);
  if (purpose !== 'mission' || D33.every((roll) => rolls.includes(roll))) return undefined;
  return refuse('no-mission-table', `${pack.name} has no D33 table for this battle. Choose a mission.`);
}

/** A pair for each attempt, until one is not tied. */
function diceOfRollOff(terms: RollTerms): number {
  const dice = d6Sequence(terms);
  let count = 2;
  while (dice.next().value === dice.next().value) count += 2;
  return count;
}

export function roll(pack: MissionPack, card: Scorecard, { for: purpose, seed, nonce }: Inputs['RollDice']): Decision {
  const { battleId } = card;
  const fault = checkDue(pack, card, purpose);
  if (fault) return fault;
  if (commitmentOf(seed) !== card.commitment) {
    return refuse('commitment-conflict', "That is not this scorecard's open commitment. Ask for one, then roll.");
  }
  const terms = { seed, nonce, purpose: `${battleId}/scorecard/${purpose}` };
  const proof = rollDice(terms, purpose === 'mission' ? 2 : diceOfRollOff(terms));
  const rolled: ScorecardEvent = { type: 'ScorecardDiceRolled', data: { battleId, for: purpose, proof } };
  // The winner of this roll-off has a choice to make.
  if (purpose === 'attacker') return [rolled];
  const dice = proof.dice.slice(-2);
  const wanted: Step =
    purpose === 'mission'
      ? { type: purpose, dice: dice.map(d3) }
      : { type: purpose, side: rollOffWinner(dice) ?? 0, dice };
  const step = decideStep(pack, card.game, wanted);
  return isRefused(step) ? step : [rolled, taken(pack, card, step)];
}
