import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, oneOf, runningTotal, whole } from '../../crusade/schema';

const text = (description: string): ReturnType<typeof Type.String> => Type.String({ description });
const faces = (description: string): ReturnType<typeof Type.Array<ReturnType<typeof whole>>> =>
  Type.Array(whole('The face of a D6.', 1, 6), { description });

export const StepKind = oneOf(
  [
    'attacks',
    'hit',
    'sustained-hits',
    'wound',
    'save',
    'damage',
    'feel-no-pain',
    'hazard',
    'test',
    'mortal-wounds',
    'loss',
  ],
  'What the step settles.',
);
export type StepKind = Static<typeof StepKind>;

export const TracedRoll = exact(
  {
    dice: faces('The natural faces.'),
    first: Type.Optional(faces('The faces before a re-roll.')),
    commanded: flag('The re-roll was a Command Re-roll.'),
    result: Type.Optional(oneOf(['fail', 'success', 'critical'], 'For a test, once it is settled.')),
    total: Type.Optional(runningTotal('For a number that is rolled.')),
    model: Type.Optional(text('The model that a save was for.')),
    needs: Type.Optional(runningTotal('The natural roll that would save that model.')),
  },
  'One roll.',
);
export type TracedRoll = Static<typeof TracedRoll>;

const about = {
  kind: StepKind,
  source: text('The weapon or rule.'),
  model: Type.Optional(text('The model that it concerns.')),
  needs: Type.Optional(runningTotal('The natural roll that succeeds, with all modifiers worked in.')),
  criticalOn: Type.Optional(runningTotal('The natural roll that is critical.')),
  noRerolls: flag('A rule forbids re-rolling these dice, even by Command Re-roll.'),
  expression: Type.Optional(text('What each roll is, such as D6+1.')),
};

export const Step = exact(
  {
    ...about,
    rolls: Type.Array(TracedRoll, { description: 'In the order thrown. None if the step needs no dice.' }),
    total: Type.Optional(runningTotal('Once settled: the attacks, hits, wounds, failed saves, damage or wounds lost.')),
    automatic: Type.Optional(runningTotal('How many of the total needed no roll.')),
    mortal: flag('The damage is dealt as mortal wounds.'),
    woundsLeft: Type.Optional(runningTotal("The model's wounds after a loss.")),
  },
  'One step of a trace.',
);
export type Step = Static<typeof Step>;

export const Need = exact(
  {
    ...about,
    dice: runningTotal('How many D6 to throw. For a D3, give the face of the D6.'),
    by: oneOf(['attacker', 'target'], 'Whose player throws them.'),
    reroll: flag('They re-roll dice of the last throw, in order.'),
  },
  'The dice that are needed next.',
);
export type Need = Static<typeof Need>;

const WORDS: Readonly<
  Record<StepKind, readonly [title: string, one: string, many: string, pass?: string, fail?: string]>
> = {
  attacks: ['Attacks', 'attack', 'attacks'],
  hit: ['Hit rolls', 'hit', 'hits', 'hit', 'miss'],
  'sustained-hits': ['Sustained Hits', 'more hit', 'more hits'],
  wound: ['Wound rolls', 'wound', 'wounds', 'wound', 'fail'],
  save: ['Saves', 'unsaved', 'unsaved', 'saved', 'failed'],
  damage: ['Damage', 'damage', 'damage'],
  'feel-no-pain': ['Feel No Pain', 'ignored', 'ignored', 'ignored', 'lost'],
  hazard: ['Hazard rolls', 'failure', 'failures', 'safe', 'failed'],
  test: ['Rolls', 'success', 'successes', 'success', 'fail'],
  'mortal-wounds': ['Mortal wounds', 'mortal wound', 'mortal wounds'],
  loss: ['Wounds lost', 'wound', 'wounds'],
};

const rollOf = (needs: number): string => (needs > 6 ? 'no save' : `${needs}+`);

function titleOf({ kind, source, model, needs, criticalOn = 6, expression }: Step | Need): string {
  const terms = [expression, needs && rollOf(needs), criticalOn < 6 && `critical on ${criticalOn}+`].filter(Boolean);
  return `${source}: ${WORDS[kind][0]}${model ? ` for ${model}` : ''}${terms.length > 0 ? ` (${terms.join(', ')})` : ''}`;
}

/** One roll in words: "1 re-rolled to 6, critical hit". */
export function tellRoll(kind: StepKind, { dice, first, commanded, result, total, model, needs }: TracedRoll): string {
  const [, , , pass = '', fail = ''] = WORDS[kind];
  const thrown = `${first ? `${first.join('+')} ${commanded ? 'Command ' : ''}re-rolled to ` : ''}${dice.join('+')}`;
  if (total !== undefined) return `${thrown} gives ${total}`;
  if (!result) return thrown;
  const word = { fail, success: pass, critical: `critical ${pass}` }[result];
  return `${thrown} ${word}${model && needs ? ` by ${model} (${rollOf(needs)})` : ''}`;
}

/** One step as a line that a player can check die by die. */
export function tellStep(step: Step): string {
  const { kind, model = '', rolls, total, automatic, mortal, woundsLeft } = step;
  const counted = `${total ?? 0} ${WORDS[kind][total === 1 ? 1 : 2]}`;
  if (kind === 'loss') {
    return `${model} loses ${counted}${mortal ? ' to mortal wounds' : ''} and ${woundsLeft ? `has ${woundsLeft} left` : 'is destroyed'}.`;
  }
  const dice = rolls.length > 0 ? ` ${rolls.map((roll) => tellRoll(kind, roll)).join(', ')}.` : '';
  const outcome = total === undefined ? '' : ` ${counted}${automatic ? `, ${automatic} with no roll` : ''}.`;
  return `${titleOf(step)}.${dice}${outcome}`;
}

export function tellNeed(need: Need): string {
  return `${titleOf(need)}. ${need.reroll ? 'Re-roll' : 'Roll'} ${need.dice} ${need.dice === 1 ? 'die' : 'dice'}.`;
}
