import type { RollSubject } from '@warledger/contracts';
import {
  commitmentOf,
  d6Sequence,
  honourCredit,
  honourTable,
  isRefused,
  readDice,
  refuse,
  requireCard,
  rollDice,
  rollFor,
  type CrusadePack,
  type Refused,
  type TableRoll,
  type UnitTable,
} from '@warledger/rules';
import type { InputFields } from '../force/inputs';
import { isUndone, type Fact, type ForceState, type HonourRoll } from '../force/state';

export function tableFor(pack: CrusadePack, state: ForceState, unitId: string, on: RollSubject): UnitTable | Refused {
  const card = requireCard(state.books, unitId);
  if (isRefused(card)) return card;
  const credit = honourCredit(pack, card, on.weapon === undefined ? 'trait' : 'weapon');
  return isRefused(credit) ? credit : honourTable(pack, card, on);
}

/** What a roll gives the card as it is now. A duplicate that has arisen since takes the same sequence's next die. */
export function readRoll(table: UnitTable, roll: HonourRoll): TableRoll | Refused {
  return rollFor(table, roll.proof ? d6Sequence(roll.proof) : (roll.dice ?? []).map((die) => die.value));
}

/** The roll that a unit has to use before it gets another. Undoing an honour opens its roll again. */
export function openRoll(pack: CrusadePack, state: ForceState, unitId: string): HonourRoll | undefined {
  return state.rolls.find((roll) => {
    if (roll.unitId !== unitId || !roll.choiceIds.every((choiceId) => isUndone(state, choiceId))) return false;
    const table = tableFor(pack, state, unitId, roll.on);
    return !isRefused(table) && !(roll.dice && isRefused(readRoll(table, roll)));
  });
}

/** What an open roll offers now, which differs from its first results if the unit has gained one of them since. */
export function resultsNow(pack: CrusadePack, state: ForceState, roll: HonourRoll): string[][] | undefined {
  const table = tableFor(pack, state, roll.unitId, roll.on);
  const read = isRefused(table) ? table : readRoll(table, roll);
  return isRefused(read) ? undefined : read.results;
}

export function findRoll(state: ForceState, rollId: string): HonourRoll | Refused {
  return (
    state.rolls.find((roll) => roll.rollId === rollId) ??
    refuse('roll-not-found', `${state.books.name} has no roll ${rollId}`)
  );
}

/** Dice that were typed in can be typed again until somebody has witnessed them. No other roll is ever replaced. */
function nextPurpose(pack: CrusadePack, state: ForceState, unitId: string): string | Refused {
  const open = openRoll(pack, state, unitId);
  if (!open)
    return `honour/${state.forceId}/${unitId}/${state.rolls.filter((roll) => roll.unitId === unitId).length + 1}`;
  if (!open.commitment && !open.witness) return open.purpose;
  return refuse('already-rolled', `This honour already has its roll, ${open.rollId}, and is never rolled for twice`);
}

export function commitRoll(
  pack: CrusadePack,
  state: ForceState,
  { rollId, unitId, on, commitment, seedDigest }: InputFields<'CommitRoll'>,
): Fact[] | Refused {
  const table = tableFor(pack, state, unitId, on);
  if (isRefused(table)) return table;
  // Any dice will do to learn whether the table has a result left.
  const anyResult = rollFor(table, d6Sequence({ seed: commitment, nonce: '', purpose: '' }));
  if (isRefused(anyResult)) return anyResult;
  const purpose = nextPurpose(pack, state, unitId);
  if (isRefused(purpose)) return purpose;
  return [
    { type: 'HonourRollOpened', data: { rollId, unitId, on, purpose, seedDigest } },
    { type: 'DiceCommitted', data: { commitment } },
  ];
}

export function revealRoll(
  pack: CrusadePack,
  state: ForceState,
  { rollId, seed, nonce }: InputFields<'RevealRoll'>,
): Fact[] | Refused {
  const roll = findRoll(state, rollId);
  if (isRefused(roll)) return roll;
  if (roll.dice)
    return refuse(
      'already-rolled',
      `The roll ${rollId} gave ${roll.dice.map((die) => die.value).join(', ')}, and is never rolled again`,
    );
  if (commitmentOf(seed) !== roll.commitment) throw new Error(`The seed of ${rollId} does not match its commitment`);
  const { unitId, on, purpose } = roll;
  const table = tableFor(pack, state, unitId, on);
  const rolled = isRefused(table) ? table : rollFor(table, d6Sequence({ seed, nonce, purpose }));
  if (isRefused(rolled)) return rolled;
  const proof = rollDice({ seed, nonce, purpose }, rolled.dice.length);
  const dice = proof.dice.map((value) => ({ value, source: 'platform' as const }));
  return [
    { type: 'HonourRolled', data: { rollId, unitId, on, purpose, dice, results: rolled.results } },
    { type: 'DiceRolled', data: { unitId, proof } },
  ];
}

export function recordRoll(
  pack: CrusadePack,
  state: ForceState,
  { rollId, unitId, on, dice: values }: InputFields<'RecordRoll'>,
): Fact[] | Refused {
  const table = tableFor(pack, state, unitId, on);
  const rolled = isRefused(table) ? table : readDice(table, values);
  if (isRefused(rolled)) return rolled;
  const purpose = nextPurpose(pack, state, unitId);
  if (isRefused(purpose)) return purpose;
  const dice = values.map((value) => ({ value, source: 'table' as const }));
  return [{ type: 'HonourRolled', data: { rollId, unitId, on, purpose, dice, results: rolled.results } }];
}

export function witnessRoll(state: ForceState, rollId: string, witness: string | undefined): Fact[] | Refused {
  const roll = findRoll(state, rollId);
  if (isRefused(roll)) return roll;
  if (roll.commitment) return refuse('witness-not-needed', 'A platform roll has a proof, and needs no witness');
  if (roll.witness) return refuse('already-witnessed', `The roll ${rollId} already has a witness`);
  if (!witness || witness === state.memberId)
    return refuse('witness-forbidden', 'A roll is witnessed by another player');
  return [{ type: 'HonourRollWitnessed', data: { rollId, unitId: roll.unitId, witness } }];
}
