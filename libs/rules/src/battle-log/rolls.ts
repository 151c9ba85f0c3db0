import type { Throw } from '../combat';
import { d6sFor, readExpression, writeExpression } from '../dice';
import type { ActionOf } from './actions';
import { settle } from './outcomes';
import type { CorePack } from './packs';
import { draw, isCommandable, progressOf, throwerOf, type Progress } from './progress';
import { accepted, Foul, foul, Scribe } from './scribe';
import { checkStratagem } from './stratagem-limits';
import { LOG_LIMITS, type Roll, type Table } from './table';
import { bodyOf, type Body } from './units';

const MOST_IN_EXPRESSION = 100;

export function rollInHand(scribe: Scribe): Roll {
  return scribe.table.rolls[0] ?? foul('nothing-to-roll', 'No roll is waiting for dice.');
}

/** Who may still use Command Re-roll on the dice thrown last. */
export function rerollerOf(pack: CorePack, table: Table, roll: Roll, { view }: Progress): string | undefined {
  const step = view.trace[view.latestStep ?? -1];
  const stratagem = pack.battle.stratagems.find(({ does }) => does === 're-roll');
  const unit = step && table.units.find(({ key }) => key === throwerOf(roll, step.kind));
  if (!step || !stratagem || !unit || !isCommandable(pack, roll, step) || step.rolls.every(({ first }) => first))
    return undefined;
  try {
    checkStratagem(
      new Scribe(pack, table, { forceId: unit.forceId, entry: 0, names: {} }),
      stratagem,
      bodyOf(table, unit),
    );
    return unit.forceId;
  } catch (error) {
    if (error instanceof Foul) return undefined;
    throw error;
  }
}

/** A finished roll waits only for a player who could pay to re-roll a die that went against them. */
function waitsFor({ pack, table }: Scribe, roll: Roll, progress: Progress): string | undefined {
  const { rolls = [] } = progress.view.trace[progress.view.latestStep ?? -1] ?? {};
  const poor = rolls.some(({ first, result = 'fail' }) => !first && (result === 'fail' || roll.purpose === 'psychic'));
  return poor ? rerollerOf(pack, table, roll, progress) : undefined;
}

function record(scribe: Scribe, from: number, throws: Throw[]): void {
  if (throws.length > from) scribe.write({ type: 'thrown', from, throws: throws.slice(from) });
}

/** Settles every roll that has its dice. With `dice`, it draws what they lack, and does not wait for the side that asked. */
export function proceed(scribe: Scribe, dice?: Iterator<number, unknown>): void {
  for (let roll = scribe.table.rolls[0]; roll; roll = scribe.table.rolls[0]) {
    const progress = accepted(progressOf(scribe.pack, scribe.table, roll, dice));
    record(scribe, roll.throws.length, progress.throws);
    if (progress.view.need) return;
    const waiting = waitsFor(scribe, roll, progress);
    if (waiting && !(dice && waiting === scribe.forceId)) return;
    settle(scribe, roll, progress);
  }
}

function platformDice({ turn }: Scribe): Iterator<number, unknown> {
  return turn.dice ?? foul('platform-needed', 'A platform roll needs the open commitment and a nonce of your own.');
}

function needOf(scribe: Scribe): NonNullable<Progress['view']['need']> {
  const { need } = accepted(progressOf(scribe.pack, scribe.table, rollInHand(scribe))).view;
  return need ?? foul('wrong-dice', 'That roll has all its dice. Accept it, or use Command Re-roll.');
}

function addThrow(scribe: Scribe, dice: number[], text: string, how: string): void {
  const { throws } = rollInHand(scribe);
  record(scribe, throws.length, [...throws, { dice }]);
  const shown = dice.length > 30 ? `${dice.length} dice` : dice.join(' ');
  scribe.say(`${text.replace(/\. (Roll|Re-roll) \d+ (die|dice)\.$/, '')}: ${shown}, ${how}.`);
}

export function typeDice(scribe: Scribe, { dice }: ActionOf<'throw'>): void {
  const { forceId, text } = needOf(scribe);
  if (forceId !== scribe.forceId) foul('not-your-dice', `Those dice are for ${scribe.name(forceId)} to type in.`);
  addThrow(scribe, dice, text, 'rolled at the table');
}

export function rollOnPlatform(scribe: Scribe, { all }: ActionOf<'roll'>): void {
  const { dice, text } = needOf(scribe);
  if (!all) {
    addThrow(scribe, draw(platformDice(scribe), dice) ?? [], text, 'rolled by Warledger');
    return;
  }
  scribe.say(`Warledger rolls. ${rollInHand(scribe).title}.`);
  proceed(scribe, platformDice(scribe));
}

export function acceptRoll(scribe: Scribe): void {
  const roll = rollInHand(scribe);
  const progress = accepted(progressOf(scribe.pack, scribe.table, roll));
  if (progress.view.need) foul('wrong-dice', `More dice are needed. ${progress.view.need.text}`);
  const waiting = waitsFor(scribe, roll, progress) ?? scribe.forceId;
  if (waiting !== scribe.forceId) foul('not-your-dice', `${scribe.name(waiting)} may still use Command Re-roll.`);
  scribe.say(`${scribe.name()} lets the dice stand.`);
  settle(scribe, roll, progress);
}

/** The unit whose last dice a Command Re-roll would change, and the means of changing them. */
export function prepareReroll(
  scribe: Scribe,
  asked: ActionOf<'stratagem'>['reroll'],
): { body: Body; reroll: () => void } {
  const roll = rollInHand(scribe);
  const { view } = accepted(progressOf(scribe.pack, scribe.table, roll));
  const [step, last] = [view.trace[view.latestStep ?? -1], roll.throws.at(-1)];
  if (!step || !last) return foul('re-roll-barred', 'Nothing has been rolled yet.');
  if (!isCommandable(scribe.pack, roll, step)) foul('re-roll-barred', 'Command Re-roll cannot be used on that roll.');
  const { roll: index = 0, die, dice } = asked ?? {};
  const chosen = step.rolls[index] ?? foul('wrong-dice', `That step has no roll number ${index + 1}.`);
  if (chosen.first) foul('already-re-rolled', 'A die can be re-rolled only once, and this one has been.');
  const reroll = (): void => {
    const faces = dice ?? draw(platformDice(scribe), die === undefined ? chosen.dice.length : 1) ?? [];
    record(
      scribe,
      roll.throws.length - 1,
      roll.throws.with(-1, { ...last, commandReroll: { roll: index, die, dice: faces } }),
    );
    const before = die === undefined ? chosen.dice : chosen.dice.slice(die, die + 1);
    scribe.say(`${before.join('+')} is re-rolled to ${faces.join('+')}, ${dice ? 'at the table' : 'by Warledger'}.`);
  };
  return { body: scribe.own(throwerOf(roll, step.kind)), reroll };
}

export function callExpression(scribe: Scribe, { expression }: ActionOf<'dice'>): void {
  const dice = readExpression(expression);
  if (!dice?.count || d6sFor(dice) > MOST_IN_EXPRESSION) {
    foul('bad-expression', `Write dice as D3, D33 or 2D6+1, with ${MOST_IN_EXPRESSION} D6 at most.`);
  }
  const rule = writeExpression(dice);
  scribe.call({
    purpose: 'expression',
    title: `${rule} for ${scribe.name()}`,
    forceId: scribe.forceId,
    dice: d6sFor(dice),
    rule,
  });
}

export function mustHaveDiceLeft({ table }: Scribe): void {
  if (table.diceThrown >= LOG_LIMITS.dice)
    foul('over-limit', `A log holds ${LOG_LIMITS.dice} dice. Record the losses instead.`);
}
