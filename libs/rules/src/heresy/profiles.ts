import { Type, type Static, type TInteger, type TNull, type TOptional, type TUnion } from '@sinclair/typebox';
import { exact, flag, label, listOf, oneOf, whole } from '../crusade/schema';
import { STATUSES } from './pack';

/** For one unit's attacks on one target. Hits count the most that the dice could give. */
export const HERESY_LIMITS = {
  weapons: 30,
  attacks: 500,
  hits: 1000,
  groups: 20,
  models: 100,
  wounds: 1000,
  fighters: 100,
  throws: 3000,
} as const;

export const some = (description: string, minimum: number, maximum: number): TOptional<TInteger> =>
  Type.Optional(whole(description, minimum, maximum));

const twoToSix = (description: string): TOptional<TUnion<[TInteger, TNull]>> =>
  Type.Optional(
    Type.Union([Type.Integer({ minimum: 2, maximum: 6 }), Type.Null()], {
      description,
      expected: 'from 2 to 6, or null for none',
    }),
  );

export const Status = oneOf(STATUSES, 'A Tactical Status.');
export const Statuses = Type.Array(Status, { maxItems: 4, uniqueItems: true, description: "The unit's statuses." });

export const Modifier = Type.String({
  pattern: '^([IAS]|[-+x]?[0-9]{1,2})$',
  description: 'As the weapon prints it: +1, -3, x2, a number that replaces the value, or I, A or S for no change.',
  expected: 'text such as "+1", "-3", "x2" or "6", or I, A or S for no change',
});

const braced = oneOf(['FP', 'RS', 'AP', 'D'], 'The characteristic that gains when the unit was Stationary.');

export const SpecialRules = exact(
  {
    armourbane: flag('Glancing hits penetrate.'),
    assault: flag('The Assault trait: it can fire in a volley.'),
    blast: flag('Each hit strikes every model under the marker.'),
    breaching: some('From this wound roll, AP is 2.', 2, 6),
    criticalHit: some('From this hit roll, it wounds with no roll and does 1 more Damage.', 2, 6),
    deflagrate: some('Each unsaved wound adds a hit of this Strength, with no AP and Damage 1.', 1, 20),
    grenade: flag('It is thrown once, in a volley, in place of all other shooting.'),
    heavy: Type.Optional(braced),
    impact: Type.Optional(oneOf(['A', 'S', 'WS', 'AP', 'D'], 'The characteristic that gains 1 after a charge.')),
    melta: flag('In Melta range of a Vehicle, it has Armourbane and does double Damage.'),
    ordnance: Type.Optional(braced),
    overload: some('Hit rolls up to this misfire.', 1, 6),
    panic: some('A wound forces a Leadership Check at this penalty, against being Routed.', 0, 10),
    pinning: some('A wound forces a Cool Check at this penalty, against being Pinned.', 0, 10),
    pistol: flag('A model may fire two.'),
    poisoned: some('From this wound roll, it wounds whatever the Toughness.', 2, 6),
    precision: some('From this hit roll, the wound goes to the group that is singled out.', 2, 6),
    rending: some('From this hit roll, it wounds with no roll.', 2, 6),
    shock: Type.Optional(
      oneOf(['Pinned', 'Stunned', 'Suppressed'], 'A hit roll of 5 or 6 gives a Vehicle or Walker this status.'),
    ),
    shred: some('From this wound roll, it does 1 more Damage.', 2, 6),
    stun: some('A hit forces a Cool Check at this penalty, against being Stunned.', 0, 10),
    suppressive: some('A hit forces a Cool Check at this penalty, against being Suppressed.', 0, 10),
    template: flag('It hits every model under the template, with no roll.'),
  },
  "The weapon's special rules, with the X of each.",
);
export type SpecialRules = Static<typeof SpecialRules>;

export const Weapon = exact(
  {
    name: Type.Optional(label("The weapon's name.")),
    count: some('How many are used. One, unless stated.', 1, 200),
    kind: oneOf(['ranged', 'melee'], 'Whether it shoots or strikes.'),
    attacks: whole("Firepower, or the model's Attacks.", 0, 100),
    skill: whole("The model's BS or WS: the characteristic, not the roll.", 0, 10),
    strength: whole("Ranged Strength, or the model's Strength.", 0, 20),
    attacksModifier: Type.Optional(Modifier),
    strengthModifier: Type.Optional(Modifier),
    ap: twoToSix('Armour Penetration.'),
    damage: whole('Damage.', 0, 20),
    abilities: Type.Optional(SpecialRules),
    covers: some("How many of the target's models the Blast marker or each Template covers.", 1, HERESY_LIMITS.models),
    coversAfterScatter: some('How many the Blast marker covers once it has scattered.', 0, HERESY_LIMITS.models),
  },
  'One weapon profile, and how many models use it.',
);
export type Weapon = Static<typeof Weapon>;

const profile = {
  name: Type.Optional(label('A name.')),
  models: some('How many models.', 1, HERESY_LIMITS.models),
  toughness: some('Toughness.', 0, 20),
  wounds: some('Wounds or Hull Points of each model. One, unless stated.', 1, 100),
  woundsLost: some('What one of these models has lost already.', 0, 99),
  weaponSkill: some('WS, needed against melee attacks.', 0, 10),
  save: twoToSix('The Armour Save.'),
  invulnerable: twoToSix('The Invulnerable Save.'),
  feelNoPain: twoToSix('Feel No Pain.'),
  shrouded: twoToSix('Shrouded, which does nothing in melee.'),
  eternalWarrior: some('Damage is this much less, down to 1.', 0, 10),
  leadership: some('Leadership.', 0, 12),
  cool: some('Cool.', 0, 12),
  willpower: some('Willpower.', 0, 12),
  intelligence: some('Intelligence.', 0, 12),
  command: flag('The Command Sub-Type: it may take Checks for the unit, and need not take wounds when hurt.'),
  sergeant: flag('The Sergeant Sub-Type: it may take Checks for the unit.'),
  singledOut: flag('The attacker sends Precision wounds here.'),
  bulky: some('The Transport Capacity that each model takes up.', 1, 40),
  instilOrder: flag('Instil Order.'),
  irregulars: flag('Irregulars.'),
  outflank: flag('Outflank.'),
  amongTheRanks: flag('Among the Ranks.'),
  officerOfTheLine: some('Officer of the Line.', 1, 10),
};

export const ModelGroup = exact(profile, "Models that share a profile. What is left out is the unit's.");
export type ModelGroup = Static<typeof ModelGroup>;

export const Unit = exact(
  {
    ...profile,
    groups: Type.Optional(
      listOf(ModelGroup, 'For a mixed unit, in the order that takes wounds.', HERESY_LIMITS.groups),
    ),
    keywords: Type.Optional(listOf(label('A Type.'), 'Its Types: Infantry, Cavalry, Walker, Automata or Vehicle.', 20)),
    armour: some("A Vehicle's Armour Value on the facing that is hit.", 1, 20),
    statuses: Type.Optional(Statuses),
  },
  'A unit.',
);
export type Unit = Static<typeof Unit>;

export const Situation = exact(
  {
    snapShots: flag('The unit fires Snap Shots.'),
    volley: flag('It fires a volley during a charge: Snap Shots, with Assault weapons, that give no status.'),
    stationary: flag('It was Stationary.'),
    charged: flag('It made a successful charge in this phase, which was not Disordered.'),
    meltaRange: flag("The target is within its weapons' Melta range."),
    coverSave: twoToSix("The target's Cover Save from terrain."),
    fear: some('The highest Fear within 12" of the target, which its Checks suffer.', 1, 10),
    statuses: Type.Optional(Statuses),
    lockedInCombat: flag('Either unit is Locked in Combat.'),
    models: some('How many models shoot, to check that they can fire so many weapons.', 1, HERESY_LIMITS.models),
  },
  "The attacking unit's circumstances.",
);
export type Situation = Static<typeof Situation>;

export const Attack = exact(
  {
    weapons: Type.Array(Weapon, { minItems: 1, maxItems: HERESY_LIMITS.weapons, description: 'In the order used.' }),
    target: Unit,
    modifiers: Type.Optional(Situation),
  },
  "One unit's attacks on another.",
);
export type Attack = Static<typeof Attack>;
