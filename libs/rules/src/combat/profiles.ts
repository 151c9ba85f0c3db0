import { Type, type Static, type TInteger, type TNull, type TOptional } from '@sinclair/typebox';
import type { TString, TUnion } from '@sinclair/typebox';
import { Honour } from '../crusade/card';
import { exact, flag, label, labels, listOf, oneOf, whole } from '../crusade/schema';

/** For one unit's attacks on one target. Attacks, hits and damage count the most that the dice could give. */
export const COMBAT_LIMITS = {
  weapons: 30,
  attacks: 1000,
  hits: 3000,
  damage: 60,
  groups: 20,
  models: 100,
  woundsEach: 200,
  wounds: 1000,
  keywords: 50,
} as const;

export const amount = (description: string, minimum = 1): TUnion<[TInteger, TString]> =>
  Type.Union(
    [
      Type.Integer({ minimum, maximum: 200 }),
      Type.String({ pattern: '^([1-9][0-9]?|([1-9]|1[0-9]|20)?[dD][36]( ?\\+ ?[0-9]{1,2})?)$' }),
    ],
    { description, expected: `a whole number of ${minimum} to 200, or dice such as D3, D6+1 or 2D6` },
  );

const needed = (description: string, worst = 6): TOptional<TUnion<[TInteger, TNull]>> =>
  Type.Optional(
    Type.Union([Type.Integer({ minimum: 2, maximum: worst }), Type.Null()], {
      description,
      expected: `the roll needed, from 2 to ${worst}, or null for none`,
    }),
  );

const some = (description: string, minimum: number, maximum: number): TOptional<TInteger> =>
  Type.Optional(whole(description, minimum, maximum));

const Anti = exact(
  { keyword: label("The target's keyword."), on: whole('The natural wound roll that is critical.', 2, 6) },
  'An Anti ability.',
);

const perFive = (description: string): TOptional<TUnion<[TInteger, ReturnType<typeof Type.Boolean>]>> =>
  Type.Optional(Type.Union([Type.Integer({ minimum: 0, maximum: 10 }), Type.Boolean()], { description }));

export const Abilities = exact(
  {
    anti: Type.Optional(
      Type.Union([Anti, listOf(Anti, 'Several.', 10)], {
        description: 'Critical wounds come sooner against a keyword.',
        expected: 'like {"keyword": "VEHICLE", "on": 4}, or a list of those',
      }),
    ),
    assault: flag('It can shoot after an Advance.'),
    blast: perFive('Attacks added for each five models in the target. True means 1.'),
    cleave: perFive('Attacks added for each five models in the target, unless they are split between units.'),
    closeQuarters: flag('The same as Pistol.'),
    devastatingWounds: flag('A critical wound deals mortal wounds to one model, with no save.'),
    extraAttacks: flag('It is used as well as another melee weapon.'),
    hazardous: flag('Each copy used costs a hazard roll afterwards.'),
    heavy: flag('+1 to hit when the unit kept still.'),
    ignoresCover: flag('The target gets no cover.'),
    indirectFire: flag('It can shoot at a unit that it cannot see.'),
    lance: flag('+1 to wound after a charge.'),
    lethalHits: flag('A critical hit wounds with no roll.'),
    melta: some('Damage added within half range.', 0, 20),
    oneShot: flag('It shoots once a battle.'),
    pistol: flag('It can shoot while engaged.'),
    precision: flag('Its attacks can go to a Character.'),
    precise: flag('Its critical wounds have Precision.'),
    psychic: flag('Its attacks are Psychic.'),
    rapidFire: Type.Optional(amount('Attacks added within half range.', 0)),
    sustainedHits: Type.Optional(amount('Hits added by a critical hit.', 0)),
    torrent: flag('It hits with no roll.'),
    twinLinked: flag('It re-rolls failed wound rolls.'),
  },
  "A weapon's abilities.",
);
export type Abilities = Static<typeof Abilities>;

const Rerolls = oneOf(
  ['ones', 'failed', 'non-critical'],
  'Which dice are re-rolled: natural 1s, those that fail after modifiers, or all that are not critical.',
);
export type Rerolls = Static<typeof Rerolls>;

export const Modifiers = exact(
  {
    hitModifier: some('Added to hit rolls, before the cap.', -6, 6),
    woundModifier: some('Added to wound rolls, before the cap.', -6, 6),
    saveModifier: some('Added to armour saves.', -6, 6),
    apReduction: some('Worsens AP, to no worse than 0.', 0, 6),
    rerollHits: Type.Optional(Rerolls),
    rerollWounds: Type.Optional(Rerolls),
    criticalHitOn: some('The natural hit roll that is critical. 6, unless stated.', 2, 6),
    criticalWoundOn: some('The natural wound roll that is critical. 6, unless stated.', 2, 6),
    criticalHitsWound: flag("Critical hits wound with no roll, whatever the attacker's wish."),
    noInvulnerable: flag('Invulnerable saves are not allowed.'),
    damageSetTo: some('Replaces the Damage.', 0, 20),
    doubleDamage: flag("Each attack's Damage is doubled."),
    halveDamage: flag("Each attack's Damage is halved."),
    damageBonus: some("Added to each attack's Damage.", 0, 20),
    damageReduction: some("Taken from each attack's Damage.", 0, 20),
    cover: flag('The target has the benefit of cover.'),
    stealth: flag('Every model in the target has Stealth.'),
    halfRange: flag('The target is within half range.'),
    beyondTwelve: flag('The target is more than 12" away, which protects a Lone Operative.'),
    stationary: flag('The attacker remained stationary.'),
    shortMove: flag('No attacking model moved over 3", and the unit was not set up this turn.'),
    advanced: flag('The attacker Advanced.'),
    charged: flag('The attacker charged.'),
    engaged: flag('The attacker shoots while engaged.'),
    targetEngaged: flag("The target is engaged with a unit of the attacker's army."),
    steadyWhileEngaged: flag('Being engaged costs the attacker nothing to hit.'),
    shootsWhileEngaged: flag('A rule lets the attacker shoot any weapon while engaged.'),
    overwatch: flag('The attacker fires Overwatch, or uses snap shooting.'),
    indirect: flag('Indirect Fire weapons shoot indirectly.'),
    spotted: flag('A friendly unit sees the target.'),
    plungingFire: flag('The attacker has Plunging Fire.'),
    splitAttacks: flag("The weapon's attacks are split between units, so Cleave adds none."),
    alreadyFired: flag('The weapon has shot before in this battle, which matters to One Shot.'),
    quarry: flag('The target is the unit that the attacker named before the battle.'),
    declineLethalHits: flag('The attacker rolls to wound for critical hits, where Lethal Hits is a choice.'),
    declinePrecision: flag('The attacker does not use Precision, or can see no Character.'),
  },
  'The situation, and the effects of other rules. What is left out is off.',
);
export type Modifiers = Static<typeof Modifiers>;

export const WeaponKind = oneOf(['ranged', 'melee'], 'How it is used.');

export const Weapon = exact(
  {
    name: Type.Optional(label('Its name, by which Weapon Modifications find it.')),
    count: some('How many are used. One, unless stated. Random attacks are rolled for each.', 1, 200),
    kind: WeaponKind,
    attacks: amount('Its Attacks.'),
    skill: needed('Its BS or WS, as the roll needed. None for Torrent.'),
    strength: whole('Its Strength.', 1, 50),
    ap: Type.Integer({
      minimum: -10,
      maximum: 0,
      description: 'Its AP.',
      expected: '0, or a negative number down to -10',
    }),
    damage: amount('Its Damage.'),
    abilities: Type.Optional(Abilities),
    against: Type.Optional(
      listOf(
        exact({ keywords: labels('The target needs one of these.'), abilities: Abilities }, 'Limited abilities.'),
        'Abilities that it has only against some targets.',
        10,
      ),
    ),
    character: flag('A Character bears it.'),
    modifiers: Type.Optional(Modifiers),
  },
  'Copies of one weapon, with any modifiers that only they have.',
);
export type Weapon = Static<typeof Weapon>;

export const CombatCard = exact(
  {
    character: flag("It is a Character's card."),
    honours: Type.Optional(listOf(Honour, 'Its Battle Honours.', 20)),
    scars: Type.Optional(labels('Its Battle Scars.')),
  },
  'What the dice need of a Crusade card.',
);
export type CombatCard = Static<typeof CombatCard>;

const cards = Type.Optional(listOf(CombatCard, 'The Crusade card of the unit, and of each attached Leader.', 5));

const figures = {
  name: Type.Optional(label('Its name.')),
  toughness: some('Toughness.', 1, 50),
  wounds: some('The Wounds of each model.', 1, COMBAT_LIMITS.woundsEach),
  save: needed('The armour save.', 7),
  invulnerable: needed('The invulnerable save.'),
  feelNoPain: needed('Feel No Pain.'),
  keywords: Type.Optional(listOf(label('A keyword.'), 'Keywords.', COMBAT_LIMITS.keywords)),
  woundsLeft: Type.Optional(
    listOf(
      whole('0 for a destroyed model.', 0, COMBAT_LIMITS.woundsEach),
      "Each model's wounds left. All are unhurt, unless stated.",
      COMBAT_LIMITS.models,
    ),
  ),
};
const models = whole('How many models, destroyed ones included.', 1, COMBAT_LIMITS.models);

export const ModelGroup = exact(
  { ...figures, models, character: flag('They are Characters, such as an attached Leader.') },
  "Models that are alike. A figure left out is the unit's.",
);
export type ModelGroup = Static<typeof ModelGroup>;

export const Target = exact(
  {
    ...figures,
    models: Type.Optional(models),
    groups: Type.Optional(
      listOf(ModelGroup, 'For a mixed unit, in the order that the defender would lose them.', COMBAT_LIMITS.groups),
    ),
    loneOperative: flag('It has Lone Operative, and is not attached.'),
    cards,
  },
  'A unit that takes wounds: either its models or its groups.',
);
export type Target = Static<typeof Target>;

export const Attacker = exact({ keywords: figures.keywords, cards }, 'The attacking unit.');
export type Attacker = Static<typeof Attacker>;

export const Attack = exact(
  {
    weapons: listOf(Weapon, 'Its weapons, in the order that they are used.', COMBAT_LIMITS.weapons),
    target: Target,
    attacker: Type.Optional(Attacker),
    modifiers: Type.Optional(Modifiers),
    precisionGroup: some(
      "The group, from 0, whose Character Precision picks out. The first living Character's, unless stated.",
      0,
      COMBAT_LIMITS.groups - 1,
    ),
  },
  "One unit's attacks on one target.",
);
export type Attack = Static<typeof Attack>;
