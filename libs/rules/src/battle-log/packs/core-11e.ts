import { core11e } from '../../combat';
import { tyrannicWarRules } from './card-rules';
import type { CorePack, CoreStratagem } from './pack';
import { commandReroll, counterOffensive, epicChallenge, fireOverwatch, grenade } from './shared';
import { heroicIntervention, insaneBravery, rapidIngress, RESERVES_READING } from './shared';

const leapToDefend: CoreStratagem = { ...heroicIntervention, moment: 'end', unless: ['CHARACTER', 'WALKER'] };

export const eleventh: CorePack = {
  ...core11e,
  battle: {
    rounds: 5,
    phases: ['command', 'movement', 'shooting', 'charge', 'fight'],
    cp: { eachCommandPhase: 1, extra: 1, extraPer: 'round' },
    stratagems: [
      commandReroll,
      epicChallenge,
      insaneBravery,
      { ...grenade, id: 'explosives', name: 'Explosives', anyOf: ['EXPLOSIVES', 'GRENADES'] },
      {
        id: 'crushing-impact',
        name: 'Crushing Impact',
        summary: 'After a charge, a die for each point of Toughness: each 5+ wounds the enemy, and each 1 the charger.',
        cp: 1,
        turn: 'own',
        phases: ['charge'],
        anyOf: ['MONSTER', 'VEHICLE'],
        after: 'charged',
        does: 'mortal-wounds',
        mortalWounds: { dice: 'toughness', on: 5, most: 6, recoilOn: 1 },
      },
      { ...rapidIngress, fromRound: 2, noneOf: ['AIRCRAFT'] },
      { ...fireOverwatch, phases: ['movement'], moment: 'end' },
      {
        id: 'smokescreen',
        name: 'Smokescreen',
        summary: 'A Smoke unit has cover for the phase.',
        cp: 1,
        turn: 'enemy',
        phases: ['shooting'],
        moment: 'start',
        anyOf: ['SMOKE'],
        boon: { defending: { cover: true } },
      },
      leapToDefend,
      {
        ...leapToDefend,
        id: 'into-the-fray',
        sameAs: leapToDefend.id,
        name: 'Heroic Intervention: Into the Fray',
        summary: 'A unit charges any enemy within 6", and its roll counts as 6 at most.',
        cp: 2,
        chargeCap: 6,
      },
      { ...counterOffensive, id: 'counteroffensive', name: 'Counteroffensive', turn: 'enemy' },
    ],
    oneStratagemEachUnit: true,
    costRisesBy: 1,
    rerollable: ['advance', 'charge'],
    reserves: { fromRound: 2, lostAfterRound: 3, beyond: 8 },
    leaders: 2,
    attachedForGood: true,
    chargersFightFirst: true,
    intervenersFightFirst: true,
    battleShock: { atHalf: true, anywhere: true, lasts: true },
    desperateEscape: 'hazard',
    wreck: { costs: 'hazard', shocks: true },
    combatDisembark: { costs: 'hazard', shocks: true },
    disembarksAfterMove: true,
    cards: tyrannicWarRules,
    unconfirmed: [
      RESERVES_READING,
      'Infiltrators, Scouts and Deep Strike keep the same distance from the enemy as other Reserves.',
      'Insane Bravery cannot target a unit that is Battle-shocked already.',
    ],
  },
};
