import { Type, type Static, type TUnsafe } from '@sinclair/typebox';
import { exact, flag, label, listOf, oneOf, whole } from '../../crusade/schema';
import { Cause, id, KeywordTest, maybe, Phase, place, Zone } from './parts';

const Span = oneOf(['turn', 'round', 'battle'], 'All that was stated in this turn, round or battle so far.');
export type Span = Static<typeof Span>;

export const MarkerTest = exact(
  {
    ...place,
    held: maybe(oneOf(['you', 'opponent'], 'Who controls it.')),
    attended: flag('It is held by models in range, and not only by a rule that keeps it held.'),
    atStart: maybe(oneOf(['opponent', 'not-you'], 'Who controlled it at the start of the turn.')),
    label: maybe(label('Its letter on the map.')),
    in: maybe(id('This fact has named it, and that still stands.')),
    now: maybe(id('This fact names it at this moment.')),
    notNow: maybe(id('This fact does not name it at this moment.')),
  },
  'Counts the markers on the battlefield that fit.',
);
export type MarkerTest = Static<typeof MarkerTest>;

export const CasualtyTest = exact(
  {
    count: maybe(
      oneOf(
        ['units', 'models', 'wounds', 'records', 'phases', 'killers'],
        'What is counted: whole units, unless it says otherwise.',
      ),
    ),
    own: flag("The player's own losses, instead of the enemy's."),
    over: maybe(Span),
    final: flag('Leaves out those that returned to the battlefield.'),
    keywords: maybe(KeywordTest),
    by: maybe(KeywordTest),
    cause: maybe(listOf(Cause, 'One of these causes.', 6)),
    phase: maybe(Phase),
    minWounds: maybe(whole('The least Wounds characteristic.')),
    maxWounds: maybe(whole('The greatest Wounds characteristic.')),
    minPoints: maybe(whole('The least cost of the unit.')),
    minStrength: maybe(whole('The least Starting Strength.')),
    tags: maybe(listOf(id('A tag.'), 'It has one of these tags.', 10)),
    notTags: maybe(listOf(id('A tag.'), 'It has none of these tags.', 10)),
    named: maybe(id('This fact names the unit.')),
    byNamed: maybe(id('This fact names the unit that destroyed it.')),
  },
  'Counts casualties that fit: in the turn, the round or the battle that is ending, unless `over` says otherwise.',
);
export type CasualtyTest = Static<typeof CasualtyTest>;

/** A number worked out from facts. As a condition, it is met when above 0. */
export type Measure = number | Formula;

export interface Formula {
  fact?: string;
  is?: string;
  over?: Span;
  opponent?: boolean;
  markers?: MarkerTest;
  destroyed?: CasualtyTest;
  player?: Zone;
  not?: Measure;
  all?: Measure[];
  met?: Measure[];
  any?: Measure[];
  sum?: Measure[];
  times?: Measure[];
  minus?: Measure[];
  divide?: Measure[];
  more?: Measure[];
  atLeast?: Measure[];
  streak?: Measure[];
}

export const LIST_FORMS = [
  'all',
  'any',
  'met',
  'sum',
  'times',
  'minus',
  'divide',
  'more',
  'atLeast',
  'streak',
] as const;
export type ListForm = (typeof LIST_FORMS)[number];
export const FORMS = ['fact', 'markers', 'destroyed', 'player', 'not', ...LIST_FORMS] as const;

export const Measure = Type.Recursive(
  (self) => {
    const several = (description: string, maxItems = 12): ReturnType<typeof maybe> =>
      maybe(Type.Array(self, { minItems: 2, maxItems, description }));
    const formula = exact(
      {
        fact: maybe(id('What was stated now: 1 for yes, the number, or how many things were named.')),
        is: maybe(id('With `fact`: counts only this option.')),
        over: maybe(Span),
        opponent: flag("With `fact`: the opponent's answer."),
        markers: maybe(MarkerTest),
        destroyed: maybe(CasualtyTest),
        player: maybe(Zone),
        not: maybe(self),
        all: several('1 if all are met.'),
        any: several('1 if any is met.'),
        met: several('How many are met.'),
        sum: several('Their sum.'),
        times: several('The first times the second.', 2),
        minus: several('The first less the second, and at least 0.', 2),
        divide: several('The first divided by the second, rounded down.', 2),
        more: several('1 if the first is greater than the second.', 2),
        atLeast: several('1 if the first is at least the second.', 2),
        streak: several('Rounds in a row that the first is met. The run starts afresh unless the second is met.', 2),
      },
      'One form.',
    );
    return Type.Union([whole('A fixed number.', 0, 1000), formula]);
  },
  { $id: 'Measure', description: 'A number worked out from facts. As a condition, it is met when above 0.' },
) as unknown as TUnsafe<Measure>;

/** A formula and all those inside it. */
export function formulasIn(measure: Measure | undefined): Formula[] {
  if (measure === undefined || typeof measure === 'number') return [];
  return [measure, ...[measure.not, ...LIST_FORMS.flatMap((form) => measure[form] ?? [])].flatMap(formulasIn)];
}
