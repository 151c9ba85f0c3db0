import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, labels, listOf, oneOf, whole } from '../../crusade/schema';
import { Abilities, Modifiers, WeaponKind } from '../profiles';

const step = (description: string): ReturnType<typeof whole> => whole(description, -6, 6);
const face = (description: string): ReturnType<typeof whole> => whole(description, 1, 6);

const Shift = exact(
  {
    hitRoll: Type.Optional(step('Added to the hit roll, inside the cap.')),
    skill: Type.Optional(step('Added to the roll that BS asks for, outside the cap.')),
    ap: Type.Optional(step('Added to AP.')),
    saveRoll: Type.Optional(step('Added to armour saves.')),
    givesCover: flag('The target has cover.'),
    noHitRerolls: flag('Hit rolls cannot be re-rolled.'),
  },
  'What a circumstance does to a ranged attack.',
);
export type Shift = Static<typeof Shift>;

export const AttackRules = exact(
  {
    rollCap: whole('The most that a hit or wound roll is modified by, either way.'),
    saveCap: Type.Optional(whole('The most that a save roll gains.')),
    woundRolls: exact(
      {
        double: face('Strength is at least twice Toughness.'),
        greater: face('It is greater.'),
        equal: face('They are equal.'),
        less: face('It is less.'),
        half: face('It is half or less.'),
      },
      'The wound roll needed.',
    ),
    modifierOrder: listOf(oneOf(['divide', 'multiply', 'add', 'subtract'], 'A step.'), 'After any replacement.', 4),
    zeroIsFinal: flag('A value replaced by 0 takes no further modifiers.'),
    saves: oneOf(['one-by-one', 'lowest-first'], 'Allocated and then rolled, or rolled by the batch and sorted.'),
    toughnessHolds: flag("The target's Toughness stays as it was until the attacking unit has finished."),
    cover: Shift,
    coverlessSave: Type.Optional(face('A save this good gains nothing from cover against AP 0.')),
    stealth: Shift,
    plungingFire: Shift,
    engagedFire: Shift,
    overwatch: Shift,
    indirectFire: Shift,
    indirectHitsFrom: face('The lowest natural roll that hits indirectly.'),
    spottedHitsFrom: face('The same, for a stationary unit whose target a friend sees.'),
    indirectIsUnseen: flag('Shooting indirectly means that the target is unseen, so no other weapon can join in.'),
    heavy: oneOf(['stationary', 'short-move'], 'What Heavy asks. A short move must also leave the unit unengaged.'),
    pistolsNeedContact: flag('A Pistol escapes the penalty of engaged fire only when it and its target are engaged.'),
    cleave: flag('The edition has Cleave.'),
    lethalHitsOptional: flag('Lethal Hits can be declined.'),
    psychicIgnoresPenalties: flag('Psychic attacks ignore whatever makes hitting harder.'),
    torrentBarsPrecision: flag('Torrent attacks cannot use Precision.'),
    extraAttacksFixed: flag("An Extra Attacks weapon's Attacks cannot be modified."),
    devastatingWounds: oneOf(['after-unit', 'after-batch'], 'When their mortal wounds are dealt.'),
    preciseMortalWounds: flag('Precision also directs the mortal wounds of Devastating Wounds.'),
    hazard: exact(
      {
        failsUpTo: face('The highest roll that fails.'),
        mortalWounds: whole('What a failure deals.'),
        toMonstersAndVehicles: whole('What it deals if every model is a Monster or Vehicle.'),
        falls: oneOf(['bearer', 'unit'], 'On one bearer, with the excess lost, or on the unit.'),
      },
      'Hazard rolls.',
    ),
    commandReroll: oneOf(['whole-roll', 'one-die'], 'What it re-rolls of dice that are added together.'),
  },
  'All that the attack sequence of one edition does differently from another.',
);
export type AttackRules = Static<typeof AttackRules>;

export const ModificationEffect = exact(
  {
    name: label('The Weapon Modification.'),
    skill: Type.Optional(step('Added to the roll needed to hit.')),
    strength: Type.Optional(step('Added to Strength.')),
    ap: Type.Optional(step('Added to AP.')),
    damage: Type.Optional(step('Added to Damage.')),
    attacks: Type.Optional(step('Added to Attacks.')),
    abilities: Type.Optional(Abilities),
  },
  'What a Weapon Modification does to its weapon.',
);
export type ModificationEffect = Static<typeof ModificationEffect>;

export const CardEffect = exact(
  {
    name: label('The Battle Trait, relic or scar.'),
    when: oneOf(['attacking', 'defending'], 'The part that the unit must be playing.'),
    kind: Type.Optional(WeaponKind),
    characters: flag('It is only for Character models and their weapons.'),
    psychic: flag('It is only for Psychic attacks.'),
    quarry: flag('It is only against the unit named before the battle.'),
    everyModel: flag('An Attached unit has it only if all of its parts do.'),
    maxStrength: Type.Optional(whole('It is only for attacks of up to this Strength.')),
    modifiers: Type.Optional(Modifiers),
    abilities: Type.Optional(Abilities),
    feelNoPain: Type.Optional(face('The Feel No Pain that it gives.')),
    invulnerable: Type.Optional(face('The invulnerable save that it gives.')),
    saveBonus: Type.Optional(step('Added to armour saves.')),
  },
  'What an entry on a Crusade card does to the dice.',
);
export type CardEffect = Static<typeof CardEffect>;

export const CardEffects = exact(
  {
    modifications: listOf(ModificationEffect, 'Weapon Modifications.'),
    honours: listOf(CardEffect, 'Battle Traits and relics.'),
    scars: listOf(CardEffect, 'Battle Scars.'),
    leftToPlayers: labels('Honours that change the dice and are not applied.'),
  },
  'What Crusade cards do to the dice.',
);
export type CardEffects = Static<typeof CardEffects>;

/** The part of a core pack that attacks need. The rest of a battle's rules sit beside it. */
export const CombatPack = exact(
  {
    id: label('Its lasting id.'),
    version: whole('Its version.', 1),
    name: label('Its name.'),
    attacks: AttackRules,
    cards: CardEffects,
    unconfirmed: labels('Readings that no public source confirms.'),
  },
  "An edition's attack sequence.",
);
export type CombatPack = Static<typeof CombatPack>;
