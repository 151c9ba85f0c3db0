import { Type, type Static } from '@sinclair/typebox';
import { resolveSequence, rollerOf, Step, tellNeed, type Resolution, type Throw, type TracedRoll } from '../combat';
import { exact, label, runningTotal } from '../crusade/schema';
import { reroll } from '../dice';
import { isRefused, refuse, type Refused } from '../refusal';
import type { CorePack } from './packs';
import { force, Purpose, type Roll, type Table } from './table';
import { sum } from './units';

/** Rolls in which each die counts by itself. In the others the dice are added. */
const DIE_BY_DIE: readonly Purpose[] = ['roll-off', 'desperate-escape', 'wreck', 'impact', 'attrition'];
const COMMANDABLE: readonly Step['kind'][] = ['attacks', 'hit', 'wound', 'save', 'damage', 'hazard'];

export const RollTrace = exact(
  {
    rollId: label('Names it in this log.'),
    purpose: Purpose,
    title: Type.String({ description: 'What it is, in words.' }),
    trace: Type.Array(Step, { description: 'What has happened, die by die.' }),
    notes: Type.Array(Type.String(), { description: 'Which entries of the Crusade cards apply.' }),
    latestStep: Type.Optional(runningTotal('The step of the last throw, which a Command Re-roll would change.')),
    need: Type.Optional(
      exact(
        {
          dice: runningTotal('How many D6. For a D3, give the face of the D6.'),
          forceId: force('the force whose dice they are'),
          text: Type.String({ description: 'What they are for.' }),
        },
        'The dice that are needed next.',
      ),
    ),
  },
  'A roll as far as its dice go.',
);
export type RollTrace = Static<typeof RollTrace>;

export interface Progress {
  readonly view: RollTrace;
  readonly throws: Throw[];
  readonly resolution?: Resolution;
}

type Dice = Iterator<number, unknown>;

export function draw(dice: Dice | undefined, count: number): number[] | undefined {
  const faces: number[] = [];
  while (faces.length < count) {
    const next = dice?.next();
    if (!next || next.done) return undefined;
    faces.push(next.value);
  }
  return faces;
}

function plainRolls(roll: Roll, { dice, commandReroll }: Throw): TracedRoll[] | Refused {
  const rolls: TracedRoll[] = DIE_BY_DIE.includes(roll.purpose) ? dice.map((die) => ({ dice: [die] })) : [{ dice }];
  if (commandReroll) {
    const chosen = rolls[commandReroll.roll];
    if (!chosen) return refuse('wrong-dice', `That step has no roll number ${commandReroll.roll + 1}.`);
    if (commandReroll.die !== undefined) return refuse('wrong-dice', 'That roll is re-rolled whole.');
    const again = reroll(chosen, commandReroll.dice);
    if (isRefused(again)) return again;
    Object.assign(chosen, again, { commanded: true });
  }
  return rolls.map((each) => judged(roll, each));
}

function judged({ purpose, needs, modifier = 0, most = Infinity }: Roll, each: TracedRoll): TracedRoll {
  if (needs === undefined) return each;
  // Where dice count singly, `most` caps their successes and not their faces.
  const score = Math.min(DIE_BY_DIE.includes(purpose) ? Infinity : most, sum(each.dice) + modifier);
  return { ...each, result: score >= needs ? 'success' : 'fail' };
}

function needOf({ title, forceId, dice = 1, needs, modifier }: Roll, verb: 'Roll' | 'Re-roll'): RollTrace['need'] {
  const terms = [needs && `${needs}+`, modifier && `${modifier > 0 ? '+' : ''}${modifier} to the roll`].filter(Boolean);
  const text = `${title}${terms.length > 0 ? ` (${terms.join(', ')})` : ''}. ${verb} ${dice} ${dice === 1 ? 'die' : 'dice'}.`;
  return { dice, forceId, text };
}

function plainProgress(roll: Roll, more?: Dice): Progress | Refused {
  const { rollId, purpose, title, dice = 1, needs } = roll;
  const about = { rollId, purpose, title, notes: [] };
  const faces = roll.throws[0]?.dice ?? draw(more, dice);
  if (!faces) return { view: { ...about, trace: [], need: needOf(roll, 'Roll') }, throws: [] };
  if (faces.length !== dice)
    return refuse('wrong-dice', `This roll takes ${dice} ${dice === 1 ? 'die' : 'dice'}, not ${faces.length}.`);
  const thrown = roll.throws[0] ?? { dice: faces };
  const rolls = plainRolls(roll, thrown);
  if (isRefused(rolls)) return rolls;
  const viewOf = (shown: TracedRoll[]): RollTrace => ({
    ...about,
    trace: [{ kind: 'test', source: title, needs, rolls: shown }],
    latestStep: 0,
  });
  const [only] = rolls;
  if (!roll.rerollsFailure || only?.result !== 'fail' || only.first) return { view: viewOf(rolls), throws: [thrown] };

  const second = roll.throws[1]?.dice ?? draw(more, dice);
  if (!second) return { view: { ...viewOf(rolls), need: needOf(roll, 'Re-roll') }, throws: [thrown] };
  const again = reroll(only, second);
  if (isRefused(again)) return again;
  return { view: viewOf([judged(roll, { dice: second, first: only.dice })]), throws: [thrown, { dice: second }] };
}

/** The unit that throws the dice of a step. */
export function throwerOf({ unit, target, sequence }: Roll, kind: Step['kind']): string | undefined {
  return sequence && rollerOf(kind) === 'target' ? target : unit;
}

/** A roll's trace and next need, from its throws. With `more`, it draws dice for as long as those last. */
export function progressOf(pack: CorePack, { units }: Table, roll: Roll, more?: Dice): Progress | Refused {
  if (!roll.sequence || !('attacks' in pack)) return plainProgress(roll, more);
  const resolution = resolveSequence(pack, roll.sequence, roll.throws, more);
  if (isRefused(resolution)) return resolution;
  const { need, trace, notes, latestStep, throws } = resolution;
  const thrower = need && units.find(({ key }) => key === throwerOf(roll, need.kind));
  const next = need && { dice: need.dice, forceId: thrower?.forceId ?? roll.forceId, text: tellNeed(need) };
  const { rollId, purpose, title } = roll;
  return { view: { rollId, purpose, title, trace, notes, latestStep, need: next }, throws, resolution };
}

export function isCommandable({ battle }: CorePack, roll: Roll, step: Step): boolean {
  return roll.sequence ? COMMANDABLE.includes(step.kind) && !step.noRerolls : battle.rerollable.includes(roll.purpose);
}
