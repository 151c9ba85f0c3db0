import type { ModificationRule, RelicRule, RelicTier, ScarRule, TraitTable, VeteranPath } from '../pack/entries';

const rows = (...entries: [name: string, summary: string][]): { name: string; summary: string }[] =>
  entries.map(([name, summary]) => ({ name, summary }));

export const traitTables: TraitTable[] = [
  {
    id: 'character',
    name: 'Character units',
    units: { anyOf: ['CHARACTER'], noneOf: ['MONSTER', 'VEHICLE'] },
    traits: rows(
      ['Born Hunter', 'Has Scouts 9".'],
      ['Bio-acid Burns', 'Its Characters have Feel No Pain 5+.'],
      ['Natural Leader', 'Re-rolls Battle-shock and Leadership.'],
      ['Deadly Combatant', 'Its Characters fight with Sustained Hits 1.'],
      ['Shadow Stalker', 'Has Stealth.'],
      ['Death Incarnate', 'Aura: enemies within 6" lose a point of Leadership.'],
    ),
  },
  {
    id: 'vehicle',
    name: 'Vehicle units',
    units: { anyOf: ['VEHICLE'], noneOf: ['WALKER'] },
    traits: rows(
      ['Blessed Hull', 'Has a 5+ invulnerable save.'],
      ['Focused Gunners', 'Shoots unhindered while engaged.'],
      ['Reinforced Superstructure', 'Attacks up to Strength 7 lose a point of AP against it.'],
      ['Elite Crew', 'Re-rolls 1s to hit.'],
      ['Archeotech Power Cell', 'Moves 2" further.'],
      ['Auto-repair Nodes', 'A model regains a wound in each of your Command phases.'],
    ),
  },
  {
    id: 'infantry',
    name: 'Infantry units',
    units: { anyOf: ['INFANTRY'] },
    traits: rows(
      ['Battle-scarred Resistance', 'Has Feel No Pain 6+.'],
      ['Vanguard Espionage', 'Has Scouts 9".'],
      ['Obdurate Obedience', 'Gains a point of Objective Control.'],
      ['Resolute Veterans', 'Adds 1 to Battle-shock, Leadership and Desperate Escape.'],
      ['Only the Swift Survive', 'Adds 1 when it Advances or charges.'],
      ['Headhunters', 'Re-rolls 1s to hit and wound against a quarry named before the battle.'],
    ),
  },
  {
    id: 'mounted',
    name: 'Mounted units',
    units: { anyOf: ['MOUNTED'] },
    traits: rows(
      ["Hunter's Celerity", 'Moves 2" further.'],
      ['High-speed Gunnery', 'Can Advance and still shoot.'],
      ['Predatory Urge', 'Re-rolls charges.'],
      ['Mounted Guerrillas', 'Can Fall Back and still charge.'],
      ['Encircling Raptors', 'Counts the round as one later when it leaves Strategic Reserves.'],
      ['Tireless Raiders', 'Can shoot at the enemies that engage it.'],
    ),
  },
  {
    id: 'striding-behemoths',
    name: 'Striding Behemoths units',
    unconfirmed: 'That 1-3 selects the first row and 4-6 the second.',
    units: { anyOf: ['STRIDING BEHEMOTHS'] },
    traits: [
      {
        name: 'Destructive Impulse',
        summary: 'Kills earn twice the tally marks.',
        faces: 3,
        veteranTallyMultiplier: 2,
      },
      {
        name: 'Rapid Adaptation',
        summary: 'Brings a Monster Hunters honour that takes no slot and adds no Crusade points.',
        faces: 3,
        grantsHonourOfPath: 'monster-hunters',
      },
    ],
  },
];

export const weaponModifications: ModificationRule[] = rows(
  ['Finely Balanced', 'Hits on a roll one lower.'],
  ['Brutal', 'Gains a point of Strength.'],
  ['Armour Piercing', 'Gains a point of AP.'],
  ['Master-worked', 'Gains a point of Damage.'],
  ['Heirloom', 'Gains an attack.'],
  ['Precise', 'Its Critical Wounds have Precision.'],
);

export const relicTiers: RelicTier[] = [
  { id: 'artificer', name: 'Artificer', crusadePoints: 1 },
  { id: 'antiquity', name: 'Antiquity', minRank: 'Heroic', crusadePoints: 2 },
  { id: 'legendary', name: 'Legendary', minRank: 'Legendary', crusadePoints: 3 },
];

const relic = (tier: string, name: string, summary: string, limits: Partial<RelicRule> = {}): RelicRule => ({
  name,
  summary,
  tier,
  ...limits,
});

export const relics: RelicRule[] = [
  relic('artificer', 'Crimson Medallion of Bastior', 'Holding an objective can earn 1CP a turn, on a 4+.'),
  relic('artificer', 'Biosplint Gland', 'An enemy that it charges is at -1 to hit for the turn.'),
  relic('artificer', 'Artificer Weapon', "One weapon's Critical Hits add a mortal wound.", { upgradesWeapon: true }),
  relic('artificer', 'Master-crafted Armour', 'Adds 1 to armour saves.'),
  relic('antiquity', 'Sigil of Sol', 'A Strategic Ploy each round costs nothing.', {
    unconfirmed: 'A 2024 balance update may have made this a discount of 1CP.',
  }),
  relic('antiquity', 'Cranium Obscura', 'Psychic Attacks are at -1 to hit it.', { units: { noneOf: ['PSYKER'] } }),
  relic('antiquity', 'Shadesplinter Cloak', 'Has Lone Operative when it deploys alone.'),
  relic('antiquity', 'Lantern of Detestation', 'On a 4+, stops a xenos enemy from Falling Back.'),
  relic('antiquity', 'Shard of Dying Light', 'Its Psychic Attacks add 1 to wound.', { units: { anyOf: ['PSYKER'] } }),
  relic('antiquity', 'Archeotech Nano-med', 'Gets up once on a 4+, and so may end the battle alive.', {
    units: { anyOf: ['INFANTRY'] },
  }),
  relic('legendary', 'Gheist Prism Field', 'Passes through anything, and can harm a unit on the way.'),
  relic('legendary', 'Vertebrax of Vodun', "Borrows a friend's Aura each turn."),
  relic('legendary', 'Vortex Grenade', 'One throw a battle, for 3D3 mortal wounds and a blast around the target.'),
  relic('legendary', 'Null-field Disruptor', 'Ignores invulnerable saves in melee.'),
];

export const scars: ScarRule[] = [
  { name: 'Crippling Damage', summary: 'Moves 1" less and cannot Advance.' },
  {
    name: 'Battle-weary',
    summary: 'Takes 1 off Battle-shock, Leadership, Desperate Escape and Out of Action.',
    outOfActionModifier: -1,
  },
  { name: 'Fatigued', summary: 'Loses a point of Objective Control, and its Charge bonus.' },
  {
    name: 'Disgraced',
    summary: 'Gets no Stratagems and no Mark for Greatness.',
    barsMarking: true,
    barsEnhancement: true,
  },
  {
    name: 'Mark of Shame',
    summary: 'Fights unattached, with no friendly Auras and no Mark for Greatness.',
    barsMarking: true,
    barsAttaching: true,
    barsEnhancement: true,
  },
  { name: 'Deep Scars', summary: 'Critical Hits always wound it.' },
];

const names = (...list: string[]): { name: string }[] => list.map((name) => ({ name }));
const treeUnknown = 'Which honours link to which, so the later ones can be taken in any order.';

export const veteranPaths: VeteranPath[] = [
  {
    id: 'monster-hunters',
    name: 'Monster Hunters',
    unconfirmed: treeUnknown,
    keyword: 'MONSTER HUNTERS',
    units: { anyOf: ['INFANTRY', 'MOUNTED'] },
    honours: names(
      'Giantslayers',
      'Painful Lessons',
      'Indomitable Defiance',
      'Hamstringing Attacks',
      'Nimble Defence',
      "Titans' Bane",
    ),
  },
  {
    id: 'striding-behemoths',
    name: 'Striding Behemoths',
    unconfirmed: treeUnknown,
    keyword: 'STRIDING BEHEMOTHS',
    units: { anyOf: ['MONSTER', 'WALKER'] },
    honours: [
      { name: 'Thunderous Blows', summary: 'Units that it destroys take 2 off their Out of Action roll.' },
      ...names('Indomitable Stature', 'Monstrous Presence', 'Prey Taker', 'Predatory Senses', 'Sweeping Blow'),
      ...names('Shocking Celerity', 'Gargantuan Rage', 'Unstoppable Advance', 'Massive Stomp'),
    ],
  },
];
