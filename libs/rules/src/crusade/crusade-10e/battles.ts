import type { AgendaRule, BlessingRule, MissionRule, VictorReward } from '../pack/entries';

/** The id is the name in lower case with hyphens. */
function entry(name: string, summary: string): { id: string; name: string; summary: string } {
  const id = name.toLowerCase().replace(/[^a-z -]/g, '');
  return { id: id.replaceAll(' ', '-'), name, summary };
}

const tyranids = { anyOf: ['TYRANIDS'] };
const notTyranids = { noneOf: ['TYRANIDS'] };

export const blessings: BlessingRule[] = [
  entry('Prepared Positions', 'Cover in your deployment zone for the first round.'),
  entry('High Strategy', 'Start with 2CP.'),
  { ...entry('Secret Orders', 'Pick a further Agenda.'), extraAgendas: 1 },
  { ...entry("What Doesn't Kill You...", 'Each surviving unit gains 1 XP.'), survivorXp: 1 },
  entry('Critical Strike', 'Add 1 to charges for one phase.'),
  entry('Outmanoeuvre', 'Three units can have Scouts 6".'),
  entry('Dedication to the Cause', 'Re-roll a Battle-shock test each turn.'),
  {
    ...entry('Mass Devouring', 'Break half of the enemy units for 1 RP, or all of them for 3.'),
    army: tyranids,
    rpForHalf: 1,
    rpForAll: 3,
  },
  { ...entry('Hellfire Shells', 'A unit re-rolls to wound Monsters and Vehicles.'), army: notTyranids },
];

export const agendas: AgendaRule[] = [
  {
    ...entry('Battlefield Survivors', 'Name up to three units and keep them alive.'),
    army: notTyranids,
    maxTimes: 3,
    oncePerUnit: true,
    survivorsOnly: true,
    deeds: [
      { id: 'survived', name: 'Survived Below Half-strength', xp: 2 },
      { id: 'survived-in-strength', name: 'Survived at half strength or more', xp: 3 },
    ],
  },
  {
    ...entry('Swarm the Planet', 'Outnumber the enemy in table quarters at the end.'),
    army: tyranids,
    maxTimes: 4,
    oncePerUnit: true,
    survivorsOnly: true,
    deeds: [{ id: 'quarter', name: 'Held a table quarter', xp: 2 }],
  },
  {
    ...entry('Headhunters', 'Destroy Characters.'),
    deeds: [
      { id: 'character', name: 'Destroyed a Character', xp: 2 },
      { id: 'warlord', name: 'Destroyed the Warlord', xp: 4 },
    ],
  },
  {
    ...entry('Monstrous Targets', 'Destroy Monsters and Vehicles, other than Dedicated Transports.'),
    deeds: [
      { id: 'target', name: 'Destroyed a Monster or Vehicle', xp: 2 },
      { id: 'titanic', name: 'Destroyed a Titanic one', xp: 4 },
    ],
  },
  {
    ...entry('Eradicate the Swarm', 'Destroy six or more models at a stroke.'),
    deeds: [{ id: 'cull', name: 'Destroyed six or more models', xp: 1 }],
  },
  {
    ...entry('Critical Objectives', 'End in control of one of two markers that the enemy names.'),
    maxTimes: 3,
    oncePerUnit: true,
    survivorsOnly: true,
    deeds: [{ id: 'held', name: 'Held the marker', xp: 2 }],
  },
  {
    ...entry('Drive Home the Blade', "End with up to three units by the enemy's edge."),
    units: { noneOf: ['AIRCRAFT'] },
    maxTimes: 3,
    oncePerUnit: true,
    survivorsOnly: true,
    deeds: [{ id: 'broke-through', name: 'Broke through', xp: 3 }],
  },
  {
    ...entry('Cleanse Infestation', 'Give up a turn of attacks to cleanse a marker that you hold, once for each.'),
    deeds: [{ id: 'cleansed', name: 'Cleansed a marker', xp: 2 }],
  },
  {
    ...entry('Forward Observers', "Stand still and watch from the enemy's deployment zone."),
    deeds: [{ id: 'observed', name: 'Reported back', xp: 2 }],
  },
  {
    ...entry('Recover Mission Archives', 'Search a marker that you hold outside your deployment zone.'),
    units: { anyOf: ['INFANTRY', 'MOUNTED'] },
    deeds: [{ id: 'searched', name: 'Searched a marker', xp: 0, xpByRoll: [0, 0, 0, 1, 1, 2] }],
  },
  {
    ...entry('Malefic Hunter', 'Destroy Psyker and Synapse units.'),
    deeds: [
      { id: 'psyker', name: 'Destroyed a Psyker or Synapse unit', xp: 1 },
      { id: 'character', name: 'Destroyed one that was a Character', xp: 2 },
    ],
  },
];

function mission(table: string, name: string, summary: string, ...victorBonus: VictorReward[]): MissionRule {
  const played = table === 'Onslaught' ? { faces: 2, sizes: ['onslaught'] } : { sizes: ['incursion', 'strike-force'] };
  return { ...entry(name, summary), table, ...played, victorBonus };
}

const supply: VictorReward = { kind: 'supply', amount: 200 };
const mark: VictorReward = { kind: 'mark', maxUnits: 1 };
const defendersMark: VictorReward = { ...mark, role: 'defender' };
const attackersXp: VictorReward = { kind: 'xp', role: 'attacker', amount: 3, plusD3: true, maxUnits: 1 };

export const missions: MissionRule[] = [
  mission('A', 'Rotting Biomass', 'The Supply Limit rises by 200.', supply),
  mission('A', 'Secure the Tunnels', 'A second mark, for a unit at a tunnel entrance.', {
    ...mark,
    survivorsOnly: true,
  }),
  mission(
    'A',
    'Screaming into the Void',
    'Attacker: D3+3 XP for the signaller. Defender: a second mark.',
    attackersXp,
    defendersMark,
  ),
  mission('A', 'Bio-sample Acquisition', '2 XP each for up to three units that took a sample.', {
    kind: 'xp',
    amount: 2,
    maxUnits: 3,
  }),
  mission(
    'A',
    'Spawning Ground',
    'Attacker: 1 XP for each unit at a marker. Defender: the next new unit starts on 6 XP.',
    { kind: 'xp', role: 'attacker', amount: 1, survivorsOnly: true },
    { kind: 'recruit-xp', role: 'defender', amount: 6 },
  ),
  mission('A', 'Kicking the Nest', '1 RP more.', { kind: 'rp', amount: 1 }),
  mission('B', 'Empty the Vaults', 'A Crusade Relic for a fielded Character.', {
    kind: 'honour',
    category: 'relic',
    maxUnits: 1,
    units: { anyOf: ['CHARACTER'], noneOf: ['EPIC HERO'] },
  }),
  mission('B', 'Against the Swarm', 'The Supply Limit rises by 200.', supply),
  mission(
    'B',
    'Scattered Supplies',
    '2 XP for each carrier, and 1 RP if one of them got home.',
    { kind: 'xp', amount: 2, survivorsOnly: true },
    { kind: 'rp', amount: 1, conditional: true },
  ),
  mission('B', 'Insurgency', 'A second mark, for a unit that handled the explosives.', mark),
  mission('B', 'The Gathering Shroud', 'Rearm and Resupply is free twice before the next battle.', {
    kind: 'free-requisition',
    requisition: 'rearm-and-resupply',
    amount: 2,
  }),
  mission('B', 'Routed Prey', 'A Battle Trait for a survivor.', {
    kind: 'honour',
    category: 'trait',
    maxUnits: 1,
    survivorsOnly: true,
  }),
  mission(
    'Onslaught',
    'Fire from the Skies',
    'Attacker: D3+3 XP for a unit holding a marker. Defender: a second mark.',
    { ...attackersXp, survivorsOnly: true },
    defendersMark,
  ),
  mission('Onslaught', 'Myths and Monsters', 'A Battle Honour for the Heroic Champions.', {
    kind: 'honour',
    maxUnits: 1,
  }),
  mission('Onslaught', 'Planetary Evacuation', "D3 RP more, with a re-roll for over twice the loser's VP.", {
    kind: 'rp',
    amount: 0,
    plusD3: true,
    rerollAboveVpRatio: 2,
  }),
];
