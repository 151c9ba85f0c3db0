import { Type, type Static } from '@sinclair/typebox';
import { nameKey } from '../../crusade/names';
import { exact, flag, label, listOf, oneOf, whole } from '../../crusade/schema';
import { Cause, id, Keywords, maybe, MOST_ROUNDS, Phase, Point } from '../pack/parts';

export const Side = Type.Union([Type.Literal(0), Type.Literal(1)], { description: 'One of the two sides.' });
export type Side = Static<typeof Side>;
export const SIDES: readonly Side[] = [0, 1];
export const other = (side: Side): Side => (side === 0 ? 1 : 0);

export const Moment = exact(
  {
    step: oneOf(
      ['setup', 'start', 'command', 'end', 'battle-end'],
      "Before the battle; a turn's start, the end of its Command phase or its end; or after the battle.",
    ),
    round: maybe(whole('The battle round, for a step of a turn.', 1, MOST_ROUNDS)),
    turn: maybe(Side),
  },
  'A moment of the game. `turn` is the side whose turn it is.',
);
export type Moment = Static<typeof Moment>;

export const Casualty = exact(
  {
    unit: label('The name of the unit that lost models.'),
    cause: Cause,
    survives: flag('The unit has models left.'),
    models: maybe(whole("Models lost. Without it: one, or all that a destroyed unit's list leaves.", 1, 1000)),
    wounds: maybe(whole("Each model's Wounds characteristic.", 1, 1000)),
    keywords: maybe(Keywords),
    points: maybe(whole("The unit's cost.")),
    strength: maybe(whole("The unit's Starting Strength.", 1, 1000)),
    by: maybe(exact({ unit: maybe(label('Its name.')), keywords: maybe(Keywords) }, 'The enemy unit that did it.')),
    phase: maybe(Phase),
    tags: maybe(listOf(id('A tag of the pack.'), 'Details that objectives ask about.', 30)),
    returned: flag('It came back to the battlefield afterwards.'),
  },
  "Models of one unit, lost to one cause. What is left out is taken from the army's list.",
);
export type Casualty = Static<typeof Casualty>;

export const Answer = Type.Union(
  [
    Type.Boolean(),
    whole('A number.', 0, 1000),
    label('An option.'),
    listOf(label('A name.'), 'Names.', 30),
    Casualty,
    Point,
  ],
  { description: "An answer, of its fact's type." },
);
export type Answer = Static<typeof Answer>;

export const Statement = exact(
  {
    fact: id('The fact.'),
    side: Side,
    at: Moment,
    subject: maybe(label("A casualty's own id, the marker that moved, or the name of a card.")),
    value: Answer,
  },
  'A stated fact about one side. For a casualty, that is the side that lost it.',
);
export type Statement = Static<typeof Statement>;

/** Statements with different keys never overwrite each other. A casualty keeps its key when moved to another turn. */
export function keyOf({ fact, side, at, subject }: Omit<Statement, 'value'>): string {
  const when = fact === 'casualty' ? [] : [at.step, at.round, at.turn];
  return [side, fact, ...when, subject && nameKey(subject)].filter((part) => part !== undefined).join(':');
}

export function namesIn(value: Answer | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) ? value : [];
}

/** 1 for yes, the number, or how many things are named. */
export function amountOf(value: Answer): number {
  return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : namesIn(value).length;
}
