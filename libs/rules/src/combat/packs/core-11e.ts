import { tyrannicWarEffects } from './card-effects';
import type { CombatPack } from './pack';

export const core11e: CombatPack = {
  id: 'core-11e',
  version: 1,
  name: 'Core rules, 11th edition',
  attacks: {
    rollCap: 1,
    woundRolls: { double: 2, greater: 3, equal: 4, less: 5, half: 6 },
    modifierOrder: ['multiply', 'add', 'divide', 'subtract'],
    zeroIsFinal: true,
    saves: 'lowest-first',
    cover: { skill: 1 },
    stealth: { givesCover: true },
    plungingFire: { skill: -1 },
    engagedFire: { hitRoll: -1 },
    overwatch: { noHitRerolls: true },
    indirectFire: { givesCover: true, noHitRerolls: true },
    indirectHitsFrom: 6,
    spottedHitsFrom: 4,
    heavy: 'short-move',
    pistolsNeedContact: true,
    cleave: true,
    lethalHitsOptional: true,
    psychicIgnoresPenalties: true,
    torrentBarsPrecision: true,
    devastatingWounds: 'after-batch',
    hazard: { failsUpTo: 2, mortalWounds: 1, toMonstersAndVehicles: 3, falls: 'unit' },
    commandReroll: 'one-die',
  },
  cards: tyrannicWarEffects,
  unconfirmed: ["The defender's Damage modifiers also reduce Devastating Wounds."],
};
