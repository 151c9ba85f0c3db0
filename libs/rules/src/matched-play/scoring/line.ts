import { Type, type Static } from '@sinclair/typebox';
import { exact, label, oneOf } from '../../crusade/schema';
import { Moment } from '../game/statement';
import { id, maybe } from '../pack/parts';

export const Line = exact(
  {
    kind: oneOf(['score', 'cap', 'deduction', 'floor', 'concession'], 'Why the points change.'),
    part: oneOf(['primary', 'secondary', 'extra', 'battle-ready', 'total', 'cp'], 'The part of the score.'),
    objective: maybe(id('The objective, unless the line bears on the whole part.')),
    card: maybe(label('The card, where VP are entered by card.')),
    at: Moment,
    points: Type.Integer({ description: 'Points won or, below 0, taken off.' }),
    text: Type.String({ description: 'What for.' }),
    count: maybe(Type.Integer({ description: 'How many times, or the tally that was looked up.' })),
    facts: Type.Array(Type.String(), { description: 'The keys of the facts behind it.' }),
  },
  "One line of a scorecard. A side's score is the sum of its lines.",
);
export type Line = Static<typeof Line>;
