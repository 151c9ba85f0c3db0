import { Type, type Static } from '@sinclair/typebox';
import { COMBAT_LIMITS, CommandReroll, Modifiers, MortalWounds, Throw } from '../combat';
import { exact, flag, label, listOf, oneOf, whole } from '../crusade/schema';
import { variant } from './changes';
import { Boon, Cause, force, LOG_LIMITS, StatedUnit, unitKey, Until, WoundsLeft, type FieldedUnit } from './table';

const unit = unitKey('your unit');
const anyUnit = unitKey('a unit of either side');
const target = unitKey('the enemy unit');
const by = Type.Optional(unitKey('the unit that did it'));
const modifier = Type.Optional(whole('Added to the roll.', -12, 12));
const distance = Type.Optional(Type.Number({ minimum: 0, maximum: 200, description: 'Inches to the nearest enemy.' }));
const needs = whole('The charge roll needed.', 2, 24);

const Pick = exact(
  {
    weapon: label("The weapon's name."),
    unit: Type.Optional(unitKey('the Leader or passenger that bears it, if not the unit itself')),
    count: Type.Optional(
      whole("How many. Unless stated, the unused ones, in proportion to the unit's models left.", 1, 200),
    ),
  },
  'Copies of a weapon.',
);

const { roll, die, dice } = CommandReroll.properties;

export const Action = Type.Union(
  [
    variant('field', { units: listOf(StatedUnit, 'The army.', LOG_LIMITS.units) }, 'Set out your army, or restate it.'),
    variant('roll-off', {}, 'Roll off, a die for each side in the order of the log, until one wins.'),
    variant('first-turn', { first: force('the force that goes first') }, 'End deployment.'),
    variant('scout', { unit, inches: whole('How far.', 1, 24), distance }, 'Make a Scouts move.'),
    variant('next-phase', {}, 'Begin the battle, or its next phase.'),
    variant('end-battle', {}, 'End the battle early.'),
    variant('gain-cp', { cp: whole('How many.', 1, 20), exempt: flag('The cap does not apply.') }, 'Gain CP.'),
    variant(
      'move',
      {
        unit,
        move: oneOf(['stay', 'normal', 'advance', 'fall-back'], 'The kind of move.'),
        overEnemies: Type.Optional(whole('How many models Fall Back over enemy models.', 0, COMBAT_LIMITS.models)),
      },
      'Move a unit.',
    ),
    variant('arrive', { unit, distance }, 'Bring a unit in from Reserves.'),
    variant('embark', { unit, transport: unitKey('the Transport') }, 'Embark.'),
    variant(
      'disembark',
      { unit, combat: flag('It cannot be set up as usual, so it makes a Combat Disembark.') },
      'Disembark.',
    ),
    variant('charge', { unit, target, needs, modifier }, 'Declare a charge.'),
    variant(
      'attack',
      {
        unit,
        target,
        weapons: Type.Array(Pick, { minItems: 1, maxItems: COMBAT_LIMITS.weapons, description: 'In the order used.' }),
        modifiers: Type.Optional(Modifiers),
        precisionAt: Type.Optional(unitKey('the Character that Precision picks out')),
      },
      'Shoot or fight.',
    ),
    variant(
      'mortal-wounds',
      {
        unit: anyUnit,
        by,
        rule: label('What deals them.'),
        amount: MortalWounds.properties.amount,
        cause: Type.Optional(Cause),
      },
      'Deal mortal wounds, with Feel No Pain.',
    ),
    variant(
      'losses',
      {
        unit: anyUnit,
        by,
        cause: Type.Optional(Cause),
        models: Type.Optional(whole('Models destroyed, hurt ones first and Leaders last.', 0, COMBAT_LIMITS.models)),
        wounds: Type.Optional(whole('Wounds lost besides.', 0, COMBAT_LIMITS.wounds)),
      },
      'Record losses that were settled at the table.',
    ),
    variant(
      'recover',
      {
        unit,
        models: Type.Optional(whole('Models returned.', 0, COMBAT_LIMITS.models)),
        wounds: Type.Optional(whole('Wounds regained.', 0, COMBAT_LIMITS.wounds)),
      },
      'Heal a unit, or return models to it.',
    ),
    variant('test', { unit, modifier, forced: flag('A rule forces it.') }, 'Take a Battle-shock or Morale test.'),
    variant(
      'psychic',
      { unit, power: label('The power.'), warpCharge: whole('Its warp charge.', 2, 20), modifier },
      'Take a Psychic test.',
    ),
    variant('deny', { unit, modifier }, 'Try to deny the power just manifested.'),
    variant(
      'stratagem',
      {
        stratagem: label("A core Stratagem's id, or the name of any other."),
        cp: Type.Optional(whole("Its cost, for one that is not core, or if a rule changes a core one's.", 0, 20)),
        unit: Type.Optional(unit),
        target: Type.Optional(target),
        needs: Type.Optional(needs),
        distance,
        reroll: Type.Optional(
          exact({ roll, die, dice: Type.Optional(dice) }, 'What to re-roll. With no dice, the platform rolls.'),
        ),
      },
      'Use a Stratagem.',
    ),
    variant(
      'effect',
      { unit: anyUnit, name: label('Its name.'), until: Until, boon: Type.Optional(Boon) },
      'Note an effect.',
    ),
    variant('end-effect', { effectId: label('Its id.') }, 'End one of your effects early.'),
    variant('dice', { expression: label('Such as D3, D33 or 2D6+1.') }, 'Call for a roll that some other rule needs.'),
    variant('throw', { dice: Throw.properties.dice }, 'Type in the dice that are needed next.'),
    variant('roll', { all: flag('Go on until nothing is left to roll.') }, 'Have the platform roll the next dice.'),
    variant('accept', {}, 'Let your last dice stand, with no Command Re-roll.'),
    variant(
      'correct',
      {
        reason: label('Why. The league can read it.'),
        cp: Type.Optional(whole("The side's CP.", 0, 200)),
        unit: Type.Optional(anyUnit),
        woundsLeft: Type.Optional(WoundsLeft),
        shocked: flag('Whether the unit is Battle-shocked.'),
      },
      "An organiser's correction.",
    ),
  ],
  { description: 'Something done at the table. `type` says what.' },
);
export type StatedAction = Static<typeof Action>;

/** As the rules take it: an army comes with its Crusade cards. */
export type Action = Exclude<StatedAction, { type: 'field' }> | { type: 'field'; units: FieldedUnit[] };
export type ActionOf<Name extends Action['type']> = Extract<Action, { type: Name }>;
