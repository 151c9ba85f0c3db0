import { Type, type Static, type TOptionalWithFlag, type TSchema, type TString } from '@sinclair/typebox';
import { exact, label, listOf, oneOf, whole } from '../../crusade/schema';

export const MOST_ROUNDS = 10;
export const MOST_MARKERS = 12;

export const maybe = <T extends TSchema>(schema: T): TOptionalWithFlag<T, true> => Type.Optional(schema);

export const id = (description: string): TString =>
  Type.String({ pattern: '^[a-z0-9][a-z0-9-]*$', maxLength: 60, description });

export const sentence = (description: string): TString => Type.String({ minLength: 1, maxLength: 500, description });

export const Keywords = listOf(label('A keyword.'), 'Keywords. The Warlord has the keyword Warlord.', 60);

export const Rounds = listOf(whole('A battle round.', 1, MOST_ROUNDS), 'Only in these rounds.', MOST_ROUNDS);

export const KeywordTest = exact(
  { all: maybe(Keywords), any: maybe(Keywords), none: maybe(Keywords) },
  'A unit must have all of the first, one of the second and none of the third.',
);
export type KeywordTest = Static<typeof KeywordTest>;

export const Timing = oneOf(
  [
    'setup',
    'round',
    'turn-start',
    'any-turn-start',
    'command',
    'command-or-final',
    'turn-end',
    'enemy-turn-end',
    'any-turn-end',
    'round-end',
    'battle-end',
  ],
  "A point in the game. A turn is the player's own unless it says otherwise; `command` is the end of the Command " +
    "phase; `command-or-final` moves to the end of the turn in the battle's last turn; `round` is any time in a round.",
);
export type Timing = Static<typeof Timing>;

export const Area = oneOf(
  [
    'your-zone',
    'wholly-your-zone',
    'enemy-zone',
    'wholly-enemy-zone',
    'no-mans-land',
    'your-territory',
    'enemy-territory',
    'centre',
  ],
  'A part of the battlefield, as the player sees it.',
);
export type Area = Static<typeof Area>;

export const place = {
  area: maybe(Area),
  outside: maybe(listOf(Area, 'Not in any of these.', 8)),
};

export const Cause = oneOf(
  ['ranged', 'melee', 'psychic', 'morale', 'reserves', 'other'],
  'How models were lost. `reserves` is for a unit that counts as destroyed for being off the battlefield.',
);
export type Cause = Static<typeof Cause>;

export const Phase = oneOf(
  ['command', 'movement', 'psychic', 'shooting', 'charge', 'fight', 'morale'],
  'A phase of the turn.',
);
export type Phase = Static<typeof Phase>;

export const Zone = oneOf(['a', 'b'], "Player A's or player B's side of the map.");
export type Zone = Static<typeof Zone>;

const inches = Type.Number({ minimum: 0, maximum: 240, description: 'Inches from the top left corner.' });
export const Point = exact({ x: inches, y: inches }, 'A point on the table.');
export type Point = Static<typeof Point>;
