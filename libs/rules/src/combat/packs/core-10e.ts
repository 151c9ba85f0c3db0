import { tyrannicWarEffects } from './card-effects';
import type { CombatPack } from './pack';

export const core10e: CombatPack = {
  id: 'core-10e',
  version: 1,
  name: 'Core rules, 10th edition',
  attacks: {
    rollCap: 1,
    saveCap: 1,
    woundRolls: { double: 2, greater: 3, equal: 4, less: 5, half: 6 },
    modifierOrder: ['divide', 'multiply', 'add', 'subtract'],
    saves: 'one-by-one',
    toughnessHolds: true,
    cover: { saveRoll: 1 },
    coverlessSave: 3,
    stealth: { hitRoll: -1 },
    plungingFire: { ap: -1 },
    engagedFire: { hitRoll: -1 },
    overwatch: {},
    indirectFire: { hitRoll: -1, givesCover: true },
    indirectHitsFrom: 4,
    spottedHitsFrom: 4,
    indirectIsUnseen: true,
    heavy: 'stationary',
    extraAttacksFixed: true,
    devastatingWounds: 'after-unit',
    preciseMortalWounds: true,
    hazard: { failsUpTo: 1, mortalWounds: 3, toMonstersAndVehicles: 3, falls: 'bearer' },
    commandReroll: 'whole-roll',
  },
  cards: tyrannicWarEffects,
  unconfirmed: ['Damage set to 0 still gains Melta.', 'An engaged unit cannot fire Overwatch, even with Pistols.'],
};
