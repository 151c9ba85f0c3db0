import {
  checkMayChoose,
  isRefused,
  keepResult,
  refuse,
  sameName,
  takeHonour,
  type CrusadePack,
  type Die,
  type HonourChoice,
  type Refused,
} from '@warledger/rules';
import type { InputFields } from '../force/inputs';
import type { Fact, ForceState } from '../force/state';
import { findRoll, openRoll, readRoll, tableFor } from './rolls';

interface Settled {
  choice: HonourChoice;
  dice?: Die[];
}

function fromRoll(
  pack: CrusadePack,
  state: ForceState,
  unitId: string,
  choice: HonourChoice,
  rollId: string,
): Settled | Refused {
  const roll = findRoll(state, rollId);
  if (isRefused(roll)) return roll;
  const { weapon } = roll.on;
  const table = tableFor(pack, state, unitId, roll.on);
  if (isRefused(table)) return table;
  if (roll !== openRoll(pack, state, unitId))
    return refuse('roll-used', `The roll ${rollId} is not this unit's open roll`);
  if (!roll.dice) return refuse('not-rolled', `The roll ${rollId} still needs your nonce`);
  if (pack.policies.witnessedRolls && !roll.proof && !roll.witness) {
    return refuse(
      'witness-needed',
      'In this league dice rolled at the table count once another player has witnessed them',
    );
  }
  if (weapon && choice.weapon && !sameName(weapon, choice.weapon))
    return refuse('not-rolled', `The dice were rolled for the ${weapon}, not the ${choice.weapon}`);
  const rolled = readRoll(table, roll);
  if (isRefused(rolled)) return rolled;
  const kept = keepResult(rolled.results, choice.trait ? [choice.trait] : choice.modifications);
  if (isRefused(kept)) return kept;
  return {
    choice: { ...choice, ...(weapon ? { weapon, modifications: kept } : { trait: kept.join() }) },
    dice: rolled.dice.map((value) => ({ value, source: roll.proof ? 'platform' : 'table' })),
  };
}

function byChoice(pack: CrusadePack, choice: HonourChoice): Settled | Refused {
  // Relics and veteran honours have no table to roll on.
  const rollable = choice.trait !== undefined || choice.modifications !== undefined;
  return (
    (rollable
      ? checkMayChoose(pack.policies.honourSelection, 'Battle Traits and Weapon Modifications')
      : undefined) ?? { choice }
  );
}

export function chooseHonour(
  pack: CrusadePack,
  state: ForceState,
  { choiceId, unitId, choice: asked, rollId }: InputFields<'TakeHonour'>,
): Fact[] | Refused {
  const settled = rollId === undefined ? byChoice(pack, asked) : fromRoll(pack, state, unitId, asked, rollId);
  if (isRefused(settled)) return settled;
  const { choice, dice } = settled;
  const changes = takeHonour(pack, state.books, unitId, choice, { dice });
  if (isRefused(changes)) return changes;
  return [{ type: 'HonourChosen', data: { choiceId, unitId, choice, ...(rollId && { rollId }) } }, ...changes];
}
