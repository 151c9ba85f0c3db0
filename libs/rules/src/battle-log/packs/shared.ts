import type { CoreStratagem } from './pack';

export const commandReroll: CoreStratagem = {
  id: 'command-re-roll',
  name: 'Command Re-roll',
  summary: 'Re-roll the roll just made.',
  cp: 1,
  turn: 'either',
  does: 're-roll',
};

export const insaneBravery: CoreStratagem = {
  id: 'insane-bravery',
  name: 'Insane Bravery',
  summary: 'A unit passes the test that it is about to take.',
  cp: 1,
  turn: 'own',
  phases: ['command'],
  once: 'battle',
  does: 'pass-test',
};

export const counterOffensive: CoreStratagem = {
  id: 'counter-offensive',
  name: 'Counter-offensive',
  summary: 'After an enemy unit has fought, one of yours fights next.',
  cp: 2,
  turn: 'either',
  phases: ['fight'],
  notAfter: ['fought'],
  does: 'fight-next',
};

export const epicChallenge: CoreStratagem = {
  id: 'epic-challenge',
  name: 'Epic Challenge',
  summary: "A Character's melee attacks have Precision for the phase.",
  cp: 1,
  turn: 'either',
  phases: ['fight'],
  anyOf: ['CHARACTER'],
  notAfter: ['fought'],
  boon: { duellist: true },
};

export const rapidIngress: CoreStratagem = {
  id: 'rapid-ingress',
  name: 'Rapid Ingress',
  summary: 'A unit arrives from Reserves.',
  cp: 1,
  turn: 'enemy',
  phases: ['movement'],
  moment: 'end',
  does: 'arrive',
};

export const fireOverwatch: CoreStratagem = {
  id: 'fire-overwatch',
  name: 'Fire Overwatch',
  summary: 'A unit shoots out of turn, and hits only on natural 6s.',
  cp: 1,
  turn: 'enemy',
  noneOf: ['TITANIC'],
  does: 'overwatch',
};

export const grenade: CoreStratagem = {
  id: 'grenade',
  name: 'Grenade',
  summary: 'Six dice at an enemy within 8": each 4+ is a mortal wound.',
  cp: 1,
  turn: 'own',
  phases: ['shooting'],
  anyOf: ['GRENADES'],
  notAfter: ['advanced', 'fell-back', 'shot'],
  does: 'mortal-wounds',
  mortalWounds: { dice: 6, on: 4 },
};

export const heroicIntervention: CoreStratagem = {
  id: 'heroic-intervention',
  name: 'Heroic Intervention',
  summary: 'A unit charges an enemy that has just charged.',
  cp: 1,
  turn: 'enemy',
  phases: ['charge'],
  noneOf: ['VEHICLE'],
  unless: ['WALKER'],
  does: 'charge',
};

export const RESERVES_READING =
  'Reserves, Deep Strike included, arrive in rounds 2 and 3, as in the matched-play mission packs.';
