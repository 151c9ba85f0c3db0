import { Type, type Static } from '@sinclair/typebox';
import { exact, label, listOf, whole } from '../../crusade/schema';
import { amount, Attack, COMBAT_LIMITS, Target } from '../profiles';

const faces = (description: string, most: number): ReturnType<typeof listOf<ReturnType<typeof whole>>> =>
  listOf(whole('The face of a D6.', 1, 6), description, most);

export const CommandReroll = exact(
  {
    roll: whole("Which of the step's rolls, from 0.", 0, COMBAT_LIMITS.hits),
    die: Type.Optional(whole('Which die of that roll, from 0, where only one of several is re-rolled.', 0, 19)),
    dice: faces('The new faces.', 20),
  },
  'A Command Re-roll.',
);
export type CommandReroll = Static<typeof CommandReroll>;

export const Throw = exact(
  {
    dice: faces('The faces, one for each die asked for.', COMBAT_LIMITS.hits * 2),
    commandReroll: Type.Optional(CommandReroll),
  },
  'The dice thrown in answer to one need.',
);
export type Throw = Static<typeof Throw>;

export const MortalWounds = exact(
  {
    name: label('What deals them, such as Grenade.'),
    target: Target,
    amount: amount('How many. With a test, how many for each success.'),
    test: Type.Optional(
      exact({ dice: whole('How many D6.', 1, 50), on: whole('The roll needed.', 2, 6) }, 'Dice that are rolled first.'),
    ),
    most: Type.Optional(whole('The most that can be dealt.', 1, COMBAT_LIMITS.wounds)),
  },
  'Mortal wounds from outside an attack, which carry over from model to model.',
);
export type MortalWounds = Static<typeof MortalWounds>;

export const Hazards = exact(
  {
    target: Target,
    rolls: whole('How many hazard rolls it makes.', 1, COMBAT_LIMITS.attacks),
    bearers: Type.Optional(
      listOf(
        whole('A group, from 0.', 0, COMBAT_LIMITS.groups - 1),
        'The groups that carry Hazardous weapons. All, unless stated.',
        COMBAT_LIMITS.groups,
      ),
    ),
  },
  'Hazard rolls, whose target is the unit that makes them.',
);
export type Hazards = Static<typeof Hazards>;

export const Sequence = Type.Union(
  [
    exact({ attack: Attack }, 'An attack.'),
    exact({ mortalWounds: MortalWounds }, 'Mortal wounds.'),
    exact({ hazards: Hazards }, 'Hazard rolls.'),
  ],
  { description: 'Something that is settled with dice and may cost a unit wounds.' },
);
export type Sequence = Static<typeof Sequence>;
