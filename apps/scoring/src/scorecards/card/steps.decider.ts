import { isDeepStrictEqual } from 'node:util';
import { isRefused, refuse, type Refused } from '@warledger/rules';
import { applyStep, decideStep, type MissionPack, type Step } from '@warledger/rules/matched-play';
import { withLosses } from '../battles/losses';
import { overtaken, type Inputs, type Party } from './inputs';
import { checkMayTake, checkSpeaksFor } from './permissions';
import { decidingDice } from './roll-offs';
import { chooserOf, dueAt, isSecret, reveal, secrecyOf } from './secrets.decider';
import { evolve, PREPARATIONS, type Decision, type Scorecard } from './state';
import { taken } from './wording';

function checkSecrets(pack: MissionPack, card: Scorecard, step: Step, by: Party): Refused | undefined {
  if (PREPARATIONS.includes(step.type) && card.seals.length > 0) {
    return refuse('step-conflict', 'That is settled once a player has sealed a choice.');
  }
  if (secrecyOf(pack, card, step)) return overtaken();
  const statement = step.type === 'undo' ? card.game.facts[step.key] : undefined;
  const secret = step.type === 'state' ? step.statement : statement;
  if (!secret || !isSecret(pack, secret) || by.organiser) return undefined;
  return step.type === 'undo' || (step.type === 'state' && step.replace)
    ? refuse('revealed-conflict', 'Only an organiser can change a secret choice once it is revealed.')
    : checkSpeaksFor(card, by, chooserOf(pack, secret), "make a side's secret choices");
}

export function takeStep(pack: MissionPack, before: Scorecard, input: Inputs['TakeStep']): Decision {
  const { opened, losses, by } = input;
  const rolled = input.step.type === 'attacker' && decidingDice(before, 'attacker');
  const asked = rolled ? { ...input.step, dice: rolled } : input.step;
  const revealed =
    checkMayTake(before, by, asked) ??
    checkSecrets(pack, before, asked, by) ??
    reveal(pack, before, dueAt(before, asked), opened);
  if (isRefused(revealed)) return revealed;

  const card = revealed.reduce(evolve, before);
  // A player's own record of a casualty takes the place of the battle's, so they are not held against each other.
  const own = asked.type === 'state' && asked.statement.fact === 'casualty';
  const step = decideStep(pack, losses && !own ? withLosses(card, losses) : card.game, asked);
  if (isRefused(step)) return step;
  // Both phones may send the same step.
  if (isDeepStrictEqual(applyStep(card.game, step), card.game)) return revealed;
  return [...revealed, taken(pack, card, step)];
}
