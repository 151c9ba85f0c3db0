import {
  cardOf,
  commitmentOf,
  d6Sequence,
  findEntry,
  isRefused,
  keywordFault,
  refuse,
  rollMission,
} from '@warledger/rules';
import { rollDice, rollFor, scarTable, setbackOptions, whyNoExperience } from '@warledger/rules';
import type { Card, CrusadePack, Die, MusteringForce, Refused, RollProof, RollTerms } from '@warledger/rules';
import { overtaken, type Inputs } from '../battle/inputs';
import { checkStands } from '../battle/progress';
import { evolveAll, sideOf, type Battle, type Decision, type Happening, type Side } from '../battle/state';
import { checkMissionOpen, missionSet } from '../preparation/preparation.decider';
import { nameOf, type Purpose } from './purposes';

const MAX_ROLLS = 500;

export function rolledFor(battle: Battle, name: string): RollProof | undefined {
  return battle.sides.flatMap(({ rolls }) => rolls).find(({ purpose }) => purpose === name);
}

function checkMayRoll(battle: Battle, side: Side): Refused | undefined {
  if (side.rolls.length >= MAX_ROLLS)
    return refuse('too-many-rolls', `A side can have ${MAX_ROLLS} rolls in a battle.`);
  return checkStands(battle) ?? (side.filed && refuse('side-filed-conflict', 'This side is filed, with all its dice.'));
}

/** A side has one commitment open at a time, and asking again changes nothing. */
export function commitDice(battle: Battle, { forceId, commitment }: Inputs['CommitDice']): Decision {
  const side = sideOf(battle, forceId);
  const committed: Happening = { type: 'DiceCommitted', data: { battleId: battle.battleId, forceId, commitment } };
  return checkMayRoll(battle, side) ?? (side.commitment ? [] : [committed]);
}

/** An archive carries no secret, so after a restore a side commits and picks again. */
export function lapseSecrets({ battleId, sides }: Battle): Decision {
  const waiting = sides.filter(({ commitment, picks }) => commitment ?? (picks && !picks.agendas));
  return waiting.map(({ forceId }) => ({ type: 'SecretsLapsed', data: { battleId, forceId } }));
}

/** The unit's card, with the scars that it took into the battle. */
function fieldedCard({ army }: Side, force: MusteringForce, { for: kind, unitId }: Purpose): Card | Refused {
  if (!unitId) return refuse('unit-needed', `A roll for ${kind} names its unit, in unitId.`);
  const card = cardOf(force, unitId);
  if (!card) return refuse('unknown-unit', `${force.name} has no unit with the id ${unitId} on its Order of Battle.`);
  const mustered = army ? army.units.find((unit) => unit.unitId === unitId) : card;
  return mustered ? { ...card, scars: mustered.scars } : refuse('not-as-mustered', `${card.name} was not mustered.`);
}

function checkAgendaRoll(pack: CrusadePack, side: Side, card: Card, { agenda = '' }: Purpose): Refused | undefined {
  const rule = findEntry(pack.agendas, agenda);
  if (!rule?.deeds.some(({ xpByRoll }) => xpByRoll)) {
    return refuse('roll-not-needed', `There is no Agenda "${agenda}" whose XP is rolled for.`);
  }
  if (side.picks && !side.picks.agendas?.includes(rule.id)) {
    return refuse('not-picked', `${rule.name} is not among the revealed Agendas of this side.`);
  }
  const fault = keywordFault(rule.units, card);
  return fault ? refuse('agenda-not-achieved', `${rule.name} ${fault}, so ${card.name} cannot achieve it.`) : undefined;
}

/** How many dice a purpose takes. It refuses a roll that no report could use, since a report must use them all. */
function diceNeeded(
  pack: CrusadePack,
  battle: Battle,
  { forceId, force }: Inputs['RollDice'],
  purpose: Purpose,
  terms: RollTerms,
): number | Refused {
  const side = sideOf(battle, forceId);
  const after = (earlier: Purpose): Refused | undefined =>
    rolledFor(battle, nameOf(pack, battle.battleId, forceId, earlier))
      ? undefined
      : refuse('roll-out-of-turn', `This roll for ${purpose.for} follows one that has not been made.`);
  if (purpose.for === 'victor-reroll') return after({ for: 'victor-bonus' }) ?? 1;
  if (purpose.for === 'victor-bonus') {
    const rolls = findEntry(pack.missions, battle.mission ?? '')?.victorBonus.some(({ plusD3 }) => plusD3);
    return rolls ? 1 : refuse('roll-not-needed', "This battle's victor bonus takes no die.");
  }
  const card = fieldedCard(side, force, purpose);
  if (isRefused(card)) return card;
  if (purpose.for === 'agenda') {
    const { time = 1 } = purpose;
    return checkAgendaRoll(pack, side, card, purpose) ?? (time > 1 ? after({ ...purpose, time: time - 1 }) : 1) ?? 1;
  }
  const exempt = whyNoExperience(pack, card);
  if (exempt) return refuse('roll-not-needed', exempt);
  if (purpose.for === 'out-of-action') return 1;
  if (!setbackOptions(pack, card).scar) return refuse('too-many-scars', `${card.name} can take no more Battle Scars.`);
  const roll = rollFor(scarTable(pack, card), d6Sequence(terms));
  return isRefused(roll) ? roll : roll.dice.length;
}

function rollOne(
  pack: CrusadePack,
  battle: Battle,
  input: Inputs['RollDice'],
  purpose: Purpose,
  terms: RollTerms,
): Decision {
  const rolled = (count: number, unitId?: string): Happening => ({
    type: 'DiceRolled',
    data: { battleId: battle.battleId, forceId: input.forceId, unitId, proof: rollDice(terms, count) },
  });
  if (purpose.for !== 'mission') {
    const count = diceNeeded(pack, battle, input, purpose, terms);
    return isRefused(count) ? count : [rolled(count, cardOf(input.force, purpose.unitId)?.unitId)];
  }
  const roll = checkMissionOpen(battle) ?? rollMission(pack, battle.size, d6Sequence(terms));
  if (isRefused(roll)) return roll;
  const dice = roll.dice.map((value): Die => ({ value, source: 'platform' }));
  return [rolled(dice.length), missionSet(battle, roll.mission, dice)];
}

/** Rolls each purpose that has not been rolled, and so spends the seed. */
export function rollPurposes(pack: CrusadePack, battle: Battle, input: Inputs['RollDice']): Decision {
  const { forceId, purposes, seed, nonce } = input;
  const side = sideOf(battle, forceId);
  // A refusal must never depend on the dice, or it would give them away. The mission decides what else can be rolled.
  if (purposes.length > 1 && purposes.some((purpose) => purpose.for === 'mission')) {
    return refuse('mission-rolled-alone', 'The mission is rolled in a request of its own.');
  }
  const events: Happening[] = [];
  let now = battle;
  for (const purpose of purposes) {
    const name = nameOf(pack, battle.battleId, forceId, purpose);
    if (rolledFor(now, name)) continue;
    if (seed === undefined || commitmentOf(seed) !== side.commitment) return overtaken();
    const rolled = checkMayRoll(battle, side) ?? rollOne(pack, now, input, purpose, { seed, nonce, purpose: name });
    if (isRefused(rolled)) return rolled;
    events.push(...rolled);
    now = evolveAll(now, rolled);
  }
  // An input with a seed that was not spent would publish it.
  return events.length === 0 && seed !== undefined ? overtaken() : events;
}
