import type { Faction, MissionPack } from '../../pack/pack';
import { battlefieldSupremacy } from './battlefield-supremacy';
import { ALLIES, slug } from './forms';
import { missionFacts, missions } from './missions';
import { noMercy } from './no-mercy';
import { primaries } from './primaries';
import { purgeTheEnemy } from './purge-the-enemy';
import { shadowOperations } from './shadow-operations';
import { warpcraft } from './warpcraft';

const faction = (name: string, ...keywords: string[]): Faction => ({
  id: slug(name),
  name,
  ...(keywords.length > 0 && { keywords }),
});
const under = (parent: string, names: string[], more: Partial<Faction> = {}): Faction[] =>
  names.map((name) => ({ ...faction(name), parent, ...more }));

const factions: Faction[] = [
  faction('Adepta Sororitas', 'Adeptus Ministorum'),
  faction('Adeptus Custodes', 'Anathema Psykana'),
  ...['Adeptus Mechanicus', 'Astra Militarum', 'Grey Knights', 'Imperial Knights'].map((name) => faction(name)),
  faction('Space Marines', 'Adeptus Astartes'),
  ...under('space-marines', [
    'Blood Angels',
    'Dark Angels',
    'Imperial Fists',
    'Iron Hands',
    'Raven Guard',
    'Salamanders',
    'Space Wolves',
    'Ultramarines',
    'White Scars',
  ]),
  ...under('space-marines', ['Black Templars', 'Deathwatch'], { noSuccessors: true }),
  faction('Chaos Space Marines', 'Traitoris Astartes'),
  ...under('chaos-space-marines', [
    'Alpha Legion',
    'Black Legion',
    'Creations of Bile',
    'Emperor’s Children',
    'Iron Warriors',
    'Night Lords',
    'Red Corsairs',
    'Word Bearers',
    'World Eaters',
  ]),
  faction('Chaos Daemons', 'Legiones Daemonica'),
  ...[
    'Chaos Knights',
    'Death Guard',
    'Thousand Sons',
    'Asuryani',
    'Drukhari',
    'Harlequins',
    'Necrons',
    'Orks',
    'T’au Empire',
  ].map((name) => faction(name)),
  faction('Genestealer Cults', 'Brood Brothers'),
  faction('Leagues of Votann', 'Votann'),
  { id: 'tyranids', name: 'Tyranid Hive Fleets', keywords: ['Hive Tendril'] },
];

const categories = {
  'Purge the Enemy': purgeTheEnemy,
  'No Mercy, No Respite': noMercy,
  Warpcraft: warpcraft,
  'Battlefield Supremacy': battlefieldSupremacy,
  'Shadow Operations': shadowOperations,
};

const written = [...primaries, ...Object.values(categories).flat()];

export const nephilim9e: MissionPack = {
  id: 'nephilim-9e',
  version: 1,
  name: 'War Zone Nephilim: Grand Tournament (9th edition)',
  notes: [
    'Reserves cannot arrive in round 1, and count as destroyed if they have not arrived by the end of round 3.',
    'Some tables and timings come from community copies: game-datacards/datasources for Nephilim, and derekboy15/recruit-plus for the same missions in Arks of Omen.',
  ],
  rounds: 5,
  caps: { primary: 45, eachSecondary: 15, secondary: 45, total: 100 },
  battleReady: 10,
  concession: 60,
  battleSizes: [
    { id: 'incursion', name: 'Incursion', points: 1000, startingCp: 3, sameDatasheet: 2, hours: 2 },
    { id: 'strike-force', name: 'Strike Force', points: 2000, startingCp: 6, sameDatasheet: 3, hours: 3 },
  ],
  armies: {
    warlordTraitCp: 1,
    relicCp: 1,
    unlimitedRoles: ['Troops', 'Dedicated Transport'],
    tooBroad: ['Chaos', 'Imperium', 'Aeldari', 'Tyranids'],
    freeSlots: ['Allegiance'],
    freeUnits: ['Dreadblade', 'Freeblade', 'Specialist Mob'],
    allies: ALLIES,
  },
  factions,
  picks: { count: 3, defaults: ['assassination', 'grind-them-down', 'behind-enemy-lines'] },
  missions,
  primaries: primaries.map(({ facts, ...primary }) => primary),
  secondaries: Object.entries(categories).flatMap(([category, objectives]) =>
    objectives.map(({ id, name, facts, ...secondary }) => ({ id, name, category, ...secondary })),
  ),
  facts: [...new Set([...written.flatMap(({ facts }) => facts), ...missionFacts])],
};
