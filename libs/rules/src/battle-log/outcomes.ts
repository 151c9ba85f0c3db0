import { expressionOf, totalOf } from '../dice';
import { settleSequence } from './attacks';
import { callBattleShock, settleBattleShock, settleMorale } from './morale';
import { ESCAPE, settleCharge } from './movement';
import type { Progress } from './progress';
import { settleDenial, settlePsychic } from './psychic';
import { counted, type Scribe } from './scribe';
import type { Roll } from './table';
import { isAlive, keysOf, nameOf, sum } from './units';
import { callMortalWounds, lose } from './wounds';

export function callRollOff(scribe: Scribe): void {
  const names = scribe.table.players.map(({ forceId }) => scribe.name(forceId));
  scribe.call({ purpose: 'roll-off', title: `Roll-off, ${names.join(' then ')}`, forceId: scribe.forceId, dice: 2 });
}

function settleRollOff(scribe: Scribe, [first = 0, second = 0]: number[]): void {
  if (first === second) {
    scribe.say(`The roll-off is tied at ${first}, and is rolled again.`);
    callRollOff(scribe);
    return;
  }
  const winner = scribe.table.players[first > second ? 0 : 1];
  scribe.say(
    `${scribe.name(winner?.forceId)} wins the roll-off, ${Math.max(first, second)} to ${Math.min(first, second)}.`,
  );
}

function settleImpact(scribe: Scribe, { unit, target, needs = 0, most = Infinity, rule }: Roll, dice: number[]): void {
  const { name = '', mortalWounds } = scribe.rules.stratagems.find(({ id }) => id === rule) ?? {};
  const dealt = Math.min(most, dice.filter((die) => die >= needs).length);
  const recoil = Math.min(most, dice.filter((die) => die === mortalWounds?.recoilOn).length);
  scribe.say(`${name} deals ${counted(dealt, 'mortal wound')}${recoil ? `, and costs ${recoil}` : ''}.`);
  callMortalWounds(scribe, scribe.living(target), name, dealt, { by: unit });
  callMortalWounds(scribe, scribe.living(unit), name, recoil, {});
}

function settleFailures(
  scribe: Scribe,
  { purpose, title, unit, needs = 0, modifier = 0, cause }: Roll,
  dice: number[],
): void {
  const failed = dice.filter((die) => die + modifier < needs).length;
  scribe.say(`${title}, ${failed} of ${dice.length} failed.`);
  if (purpose === 'wreck' && scribe.rules.wreck.costs === 'mortal-wound') {
    callMortalWounds(scribe, scribe.living(unit), 'The wreck', failed, {});
  } else lose(scribe, scribe.living(unit), { models: failed }, { cause });
}

/** What a finished roll does to the table. */
export function settle(scribe: Scribe, roll: Roll, { view, resolution }: Progress): void {
  scribe.write({ type: 'roll-settled', rollId: roll.rollId });
  if (resolution) {
    const escaping = roll.purpose === 'hazard' && roll.rule === ESCAPE ? keysOf(scribe.living(roll.unit)) : [];
    settleSequence(scribe, roll, resolution);
    const survivor = escaping.map((key) => scribe.unit(key)).find(isAlive);
    if (survivor && !survivor.shocked) callBattleShock(scribe, scribe.living(survivor.key));
    return;
  }
  const dice = view.trace.flatMap(({ rolls }) => rolls.flatMap((each) => each.dice));
  const total = Math.max(1, sum(dice) + (roll.modifier ?? 0));
  const amount = (): number => totalOf(expressionOf(roll.rule ?? 0), dice);
  const outcomes: Partial<Record<Roll['purpose'], () => void>> = {
    'roll-off': () => settleRollOff(scribe, dice),
    advance: () => scribe.say(`${nameOf(scribe.living(roll.unit))} adds ${total}" to its move.`),
    charge: () => settleCharge(scribe, roll, total),
    'battle-shock': () => settleBattleShock(scribe, roll, total),
    morale: () => settleMorale(scribe, roll, total, sum(dice)),
    psychic: () => settlePsychic(scribe, roll, total, dice),
    deny: () => settleDenial(scribe, roll, total),
    impact: () => settleImpact(scribe, roll, dice),
    'desperate-escape': () => settleFailures(scribe, roll, dice),
    wreck: () => settleFailures(scribe, roll, dice),
    attrition: () => settleFailures(scribe, roll, dice),
    expression: () => scribe.say(`${roll.title} gives ${amount()}.`),
    'mortal-wounds': () =>
      lose(scribe, scribe.living(roll.target), { wounds: amount() }, { cause: roll.cause, by: roll.unit }),
  };
  outcomes[roll.purpose]?.();
}
