import { core10e } from '../../combat';
import { tyrannicWarRules } from './card-rules';
import type { CorePack } from './pack';
import { commandReroll, counterOffensive, epicChallenge, fireOverwatch, grenade } from './shared';
import { heroicIntervention, insaneBravery, rapidIngress, RESERVES_READING } from './shared';

export const tenth: CorePack = {
  ...core10e,
  battle: {
    rounds: 5,
    phases: ['command', 'movement', 'shooting', 'charge', 'fight'],
    cp: { eachCommandPhase: 1, extra: 1, extraPer: 'round' },
    stratagems: [
      commandReroll,
      counterOffensive,
      epicChallenge,
      insaneBravery,
      grenade,
      {
        id: 'tank-shock',
        name: 'Tank Shock',
        summary: 'After a Vehicle charges, a die for each point of its Toughness: each 5+ is a mortal wound, up to 6.',
        cp: 1,
        turn: 'own',
        phases: ['charge'],
        anyOf: ['VEHICLE'],
        after: 'charged',
        does: 'mortal-wounds',
        mortalWounds: { dice: 'toughness', on: 5, most: 6 },
      },
      rapidIngress,
      { ...fireOverwatch, phases: ['movement', 'charge'], once: 'turn' },
      {
        id: 'go-to-ground',
        name: 'Go to Ground',
        summary: 'Infantry have cover and a 6+ invulnerable save for the phase.',
        cp: 1,
        turn: 'enemy',
        phases: ['shooting'],
        anyOf: ['INFANTRY'],
        boon: { defending: { cover: true }, invulnerable: 6 },
      },
      {
        id: 'smokescreen',
        name: 'Smokescreen',
        summary: 'A Smoke unit has cover and Stealth for the phase.',
        cp: 1,
        turn: 'enemy',
        phases: ['shooting'],
        anyOf: ['SMOKE'],
        boon: { defending: { cover: true, stealth: true } },
      },
      heroicIntervention,
    ],
    rerollable: ['advance', 'charge', 'desperate-escape'],
    reserves: { fromRound: 2, lostAfterRound: 3, beyond: 9, arriveLast: true },
    leaders: 2,
    chargersFightFirst: true,
    battleShock: {},
    desperateEscape: 'test',
    wreck: { costs: 'mortal-wound', shocks: true },
    disembarksAfterMove: true,
    cards: tyrannicWarRules,
    unconfirmed: [
      RESERVES_READING,
      'A second Leader is accepted, since some datasheets allow one.',
      'Each passenger of a destroyed Transport risks a mortal wound on a 1, and the unit is Battle-shocked.',
    ],
  },
};
