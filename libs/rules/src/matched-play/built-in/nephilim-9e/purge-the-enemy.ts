import type { CasualtyTest, Measure } from '../../pack/measure';
import type { Rule } from '../../pack/objective';
import { allOf, anyOf, ATTACK, BIG_GAME, choices, count, destroyed, each, ENEMY_WARLORD, flag, killed } from './forms';
import { MELEE, met, objective, perRound, RANGED, said, tag, unitPick, type Written } from './forms';
import { ON_MARKER, WARLORD_DEEDS, WARLORD_FACTS } from './shared-facts';

const END = 'battle-end';
const CHARACTER = allOf('Character');
const PRIZES = ['Character', 'Monster'];
const ROLES = {
  hq: 'HQ',
  troops: 'Troops',
  elites: 'Elites',
  'fast-attack': 'Fast Attack',
  'heavy-support': 'Heavy Support',
  flyer: 'Flyer',
  'dedicated-transport': 'Dedicated Transport',
  fortification: 'Fortification',
  'lord-of-war': 'Lord of War',
};

const target = (named: string, test: CasualtyTest = {}): CasualtyTest => ({ named, final: true, ...test });
const survivors = (named: string): Rule[] => [
  each(1, END, 'Named units that survived', { minus: [said(named), destroyed(target(named))] }),
];

const CHALLENGE = [
  unitPick('challenger', 1, 'Which of your Characters issues the challenge?', { own: true, keywords: CHARACTER }),
  unitPick('challenged', 1, 'Which enemy Character must accept it?', { keywords: CHARACTER }),
];

function challenge(name: string, faction: string, reward?: string): Written {
  const orAbsent = (test: CasualtyTest): Measure => ({
    any: [destroyed(target('challenged', test)), destroyed(target('challenged', { cause: ['reserves'] }))],
  });
  const rules = [
    met(5, END, 'The challenged model is destroyed', destroyed(target('challenged'))),
    met(5, END, 'It fell in melee', orAbsent(MELEE)),
    met(5, END, 'It fell to the challenger', orAbsent({ ...ATTACK, byNamed: 'challenger' })),
  ];
  return objective(name, faction, CHALLENGE, rules, {
    summary: `A model that never arrives meets all three. ${reward ?? 'Meeting all three gains you 1 CP.'}`,
  });
}

const bigModels = (minWounds: number, maxWounds = 1000): Measure =>
  destroyed({ count: 'models', final: true, keywords: anyOf('Monster', 'Vehicle'), minWounds, maxWounds });
const glory = (test: CasualtyTest): Measure =>
  killed({ ...MELEE, count: 'models', keywords: BIG_GAME, ...test }, 'Character');
const NOT_WARLORD = { ...BIG_GAME, none: ['Warlord'] };
const sorcery = (keywords: CasualtyTest['keywords']): Measure => killed({ phase: 'psychic', keywords }, 'Psyker');
const beasts = (...all: string[]): CasualtyTest => ({
  ...MELEE,
  keywords: { all, any: ['Monster', 'Cavalry', 'Beast'] },
});

function gloryKills(points: number, kinds: string[], wounded: string): Rule[] {
  const [slain, hurt] = [
    killed({ keywords: { any: kinds } }),
    killed({ ...ATTACK, keywords: { any: kinds }, count: 'records' }),
  ];
  return [
    met(points, 'round-end', `A ${kinds.join(' or ')} destroyed`, slain),
    met(1, 'round-end', `A ${kinds.join(' or ')} only wounded`, {
      all: [{ not: slain }, { any: [said(wounded), hurt] }],
    }),
  ];
}

export const purgeTheEnemy: Written[] = [
  objective(
    'Assassination',
    undefined,
    [],
    [
      each(3, END, 'Characters destroyed', destroyed({ keywords: CHARACTER, final: true })),
      met(1, END, 'The Warlord is destroyed', ENEMY_WARLORD),
    ],
  ),
  objective(
    'Bring It Down',
    undefined,
    [],
    [
      each(1, END, 'Monsters and Vehicles of up to 9 Wounds', bigModels(1, 9)),
      each(2, END, 'Monsters and Vehicles of 10 to 14 Wounds', bigModels(10, 14)),
      each(3, END, 'Monsters and Vehicles of 15 to 19 Wounds', bigModels(15, 19)),
      each(4, END, 'Monsters and Vehicles of 20 Wounds or more', bigModels(20)),
    ],
  ),
  objective(
    'Slay the Heretic',
    'adepta-sororitas',
    ['bolt', 'flame', 'melta'].map((kind) => tag(kind, `Did a ${kind} weapon destroy it?`, 'weapon')),
    ['bolt', 'flame', 'melta'].map((kind) =>
      each(1, 'round-end', `Units destroyed by ${kind} weapons`, killed({ ...ATTACK, tags: [kind] }), {
        maxPerBattle: 5,
      }),
    ),
  ),
  objective(
    'Codex Warfare',
    'space-marines',
    [
      tag('devastator', 'Did a Heavy or Grenade weapon destroy it under the Devastator Doctrine?', 'doctrine'),
      tag('tactical', 'Did a Rapid Fire or Assault weapon destroy it under the Tactical Doctrine?', 'doctrine'),
      tag('assault', 'Did a Pistol or melee weapon destroy it under the Assault Doctrine?', 'doctrine'),
    ],
    [
      each(2, END, 'Devastator Doctrine kills', killed({ ...RANGED, tags: ['devastator'] }), { max: 5 }),
      each(1, END, 'Tactical Doctrine kills', killed({ ...RANGED, tags: ['tactical'] }), { max: 5 }),
      each(1, END, 'Assault Doctrine kills', killed({ ...ATTACK, tags: ['assault'] }), { max: 5 }),
    ],
  ),
  objective(
    'Auric Mortalis',
    'adeptus-custodes',
    [
      unitPick(
        'marked-for-death',
        1,
        'Which unit is marked: a Primarch or Supreme Commander, or else the costliest but for Aircraft?',
        {
          prefer: ['Primarch', 'Supreme Commander'],
          costliest: true,
          keywords: { none: ['Aircraft'] },
        },
      ),
      tag('outside-your-zone', 'Was it outside your deployment zone when it fell?'),
    ],
    [
      met(5, END, 'The marked unit is destroyed', destroyed(target('marked-for-death'))),
      met(5, END, 'It fell in melee', killed(target('marked-for-death', MELEE))),
      met(
        5,
        END,
        'It fell in melee outside your zone',
        killed(target('marked-for-death', { ...MELEE, tags: ['outside-your-zone'] })),
      ),
    ],
  ),
  objective(
    'Accretion of Knowledge',
    'adeptus-mechanicus',
    [tag('trait-or-relic', 'Did a model lost here have a Warlord Trait or a Relic?')],
    [
      each(
        3,
        END,
        'Models with a Warlord Trait or Relic',
        killed({ count: 'records', final: true, tags: ['trait-or-relic'] }),
      ),
      each(
        3,
        END,
        'Other Vehicles of 14 Wounds or more',
        killed({
          count: 'models',
          final: true,
          keywords: allOf('Vehicle'),
          minWounds: 14,
          notTags: ['trait-or-relic'],
        }),
      ),
    ],
  ),
  objective(
    'By Lasgun and Bayonet',
    'astra-militarum',
    [ON_MARKER],
    [each(1, 'any-turn-end', 'Units destroyed that began the turn on a marker', killed({ tags: ['on-marker'] }))],
  ),
  challenge('Bathe Your Blade in the Blood of the Foe', 'black-templars'),
  challenge('Blade of Sanguinius', 'blood-angels', 'Meeting all three costs the opponent 1 CP.'),
  objective(
    'Martial Interdiction',
    'dark-angels',
    [
      unitPick('interdicted', 1, 'Which enemy Character is your quarry?', { keywords: CHARACTER }),
      flag('captor-survives', END, 'If one of your units destroyed the quarry, has that unit survived?'),
    ],
    [
      met(3, END, 'The quarry is destroyed', destroyed(target('interdicted'))),
      met(3, END, 'It fell in melee', killed(target('interdicted', MELEE))),
      met(
        3,
        END,
        'It fell in melee to the Inner Circle or Deathwing',
        destroyed(target('interdicted', { ...MELEE, by: anyOf('Inner Circle', 'Deathwing') })),
      ),
      met(6, END, 'Its killer survived', { all: [killed(target('interdicted')), said('captor-survives')] }),
    ],
  ),
  objective(
    'Cull Order',
    'deathwatch',
    [
      choices('cull-roles', 'setup', 'Which three of the enemy’s Battlefield Roles will you cull?', ROLES, {
        max: 3,
        required: true,
      }),
      choices('culled', END, 'Which of those roles have no enemy unit left?', ROLES, { within: 'cull-roles' }),
    ],
    [each(4, END, 'Roles wiped out', said('culled'))],
  ),
  objective(
    'Destroy the Daemon',
    'grey-knights',
    [
      count(
        'daemons-left',
        END,
        60,
        'How many Daemon units on the battlefield are at half strength or better (by Wounds, for one model)?',
      ),
    ],
    [
      each(5, END, 'Daemon Primarchs', killed({ keywords: allOf('Daemon', 'Primarch') })),
      each(
        3,
        END,
        'Other Daemon Monsters and Vehicles',
        killed({ keywords: { all: ['Daemon'], any: ['Monster', 'Vehicle'], none: ['Primarch'] } }),
      ),
      each(
        1,
        END,
        'Other Daemons',
        killed({ keywords: { all: ['Daemon'], none: ['Primarch', 'Monster', 'Vehicle'] } }),
      ),
    ],
    { deductions: [each(1, END, 'Daemon units still standing', said('daemons-left'))] },
  ),
  objective(
    'Duel of Honour',
    'imperial-knights',
    [
      unitPick('duel-foes', 3, 'Which are the enemy’s Warlord and two costliest other units?', {
        warlord: true,
        costliest: true,
      }),
    ],
    [
      each(5, END, 'Honour to the King: in melee, by your Warlord', killed(target('duel-foes', MELEE), 'Warlord')),
      each(4, END, 'Personal Combat: in melee, by another Knight', {
        minus: [killed(target('duel-foes', MELEE)), killed(target('duel-foes', MELEE), 'Warlord')],
      }),
      each(4, END, 'Cowardly Cur: off the battlefield', destroyed(target('duel-foes', { cause: ['reserves'] }))),
      each(
        3,
        END,
        'Inglorious Demise: any other kill',
        killed(target('duel-foes', { cause: ['ranged', 'psychic', 'other'] })),
      ),
      met(1, END, 'The Warlord is destroyed', ENEMY_WARLORD),
    ],
    {
      summary: 'A round with a melee kill of a named unit gains you 1 Honour point.',
      deductions: survivors('duel-foes'),
    },
  ),
  objective(
    'Glory Kills',
    'space-wolves',
    [
      flag('character-wounded', 'round-end', 'Did your attacks wound a Character this round?'),
      flag('monster-wounded', 'round-end', 'Did your attacks wound a Monster or Vehicle this round?'),
    ],
    [...gloryKills(2, ['Character'], 'character-wounded'), ...gloryKills(3, ['Monster', 'Vehicle'], 'monster-wounded')],
    { caps: { round: 5 } },
  ),
  challenge('Heroic Challenge', 'space-wolves'),
  objective(
    'Lightning Strike',
    'white-scars',
    [tag('by-charger', 'Had its killer charged this turn?'), tag('by-advancer', 'Had its killer Advanced this turn?')],
    [
      each(
        3,
        'turn-end',
        'Characters and Monsters slain on the charge',
        killed({ ...MELEE, tags: ['by-charger'], keywords: { any: PRIZES } }),
      ),
      each(
        1,
        'turn-end',
        'Other units slain on the charge',
        killed({ ...MELEE, tags: ['by-charger'], keywords: { none: PRIZES } }),
      ),
      each(1, 'turn-end', 'Units shot after an Advance', killed({ ...RANGED, tags: ['by-advancer'] })),
    ],
    { caps: { round: 5 } },
  ),
  objective(
    'A Fitting Challenge',
    'chaos-knights',
    [unitPick('worthy-foes', 3, 'Which are the enemy’s three costliest units?', { costliest: true })],
    [perRound([6, 5, 4, 3, 2], 'round-end', 'Named units destroyed', killed(target('worthy-foes')))],
    {
      summary: 'The printed cap of 6 VP a round is not applied, because the printed example exceeds it.',
      deductions: survivors('worthy-foes'),
    },
  ),
  objective(
    'Specimens for the Spider',
    'creations-of-bile',
    [],
    [
      met(3, 'round-end', 'A Character or Monster slain in melee', killed({ ...MELEE, keywords: { any: PRIZES } })),
      met(
        2,
        'round-end',
        'A lesser unit slain in melee',
        killed({ ...MELEE, keywords: { none: [...PRIZES, 'Vehicle'] } }),
      ),
      met(
        1,
        END,
        'Astartes slain in melee',
        killed({
          ...MELEE,
          keywords: anyOf('Adeptus Astartes', 'Sanctic Astartes', 'Heretic Astartes', 'Space Marines', 'Grey Knights'),
        }),
      ),
    ],
  ),
  objective(
    'Sorcerous Prowess',
    'thousand-sons',
    [],
    [
      each(5, END, 'Psyker Characters destroyed in the Psychic phase', sorcery(allOf('Psyker', 'Character'))),
      each(3, END, 'Other Psykers destroyed in the Psychic phase', sorcery({ all: ['Psyker'], none: ['Character'] })),
      each(2, END, 'Other units destroyed in the Psychic phase', sorcery({ none: ['Psyker'] })),
    ],
  ),
  objective(
    'Rise to Glory',
    'chaos-space-marines',
    [],
    [
      each(2, 'round-end', 'Characters, Monsters and Vehicles slain in melee by your Characters', glory({})),
      each(
        1,
        'round-end',
        'Of those, with 10 to 19 Wounds',
        glory({ keywords: NOT_WARLORD, minWounds: 10, maxWounds: 19 }),
      ),
      each(2, 'round-end', 'Of those, the Warlord or with 20 Wounds or more', {
        sum: [glory({ keywords: NOT_WARLORD, minWounds: 20 }), glory({ keywords: { ...BIG_GAME, all: ['Warlord'] } })],
      }),
    ],
    { summary: 'For each such kill, 2D6 under the victim’s Wounds gains you 1 CP.', caps: { round: 5 } },
  ),
  challenge('Skulls for the Skull Throne', 'world-eaters'),
  objective(
    'Take Them Alive!',
    'drukhari',
    [],
    [
      each(3, 'round-end', 'Characters and Monsters taken in melee', killed({ ...MELEE, keywords: { any: PRIZES } })),
      each(1, 'round-end', 'Other units taken in melee', killed({ ...MELEE, keywords: { none: PRIZES } })),
    ],
    { caps: { round: 5 } },
  ),
  objective(
    'Beasts for the Arenas',
    'drukhari',
    [tag('by-wych-cult', 'Was its killer from a Wych Cult?')],
    [
      each(2, END, 'Monsters, Cavalry and Beasts taken in melee', killed(beasts())),
      each(1, END, 'Of those, by a Wych Cult', killed({ ...beasts(), tags: ['by-wych-cult'] })),
      each(3, END, 'Of those, Titanic', killed(beasts('Titanic'))),
    ],
  ),
  objective(
    'Ambush',
    'genestealer-cults',
    [
      tag('crossfire', 'Did it have a crossfire marker?'),
      tag('by-ambusher', 'Did its killer arrive from ambush or underground this turn?'),
      tag('exposed', 'Was it Exposed between two of your units when it was targeted?'),
    ],
    [
      met(1, 'turn-end', 'A kill in a crossfire', destroyed({ by: {}, tags: ['crossfire'] })),
      met(2, 'turn-end', 'A kill from ambush', destroyed({ by: {}, tags: ['by-ambusher'] })),
      met(2, 'turn-end', 'An Exposed unit shot', destroyed({ ...RANGED, tags: ['exposed'] })),
    ],
    { caps: { turn: 4 } },
  ),
  objective(
    'Grudge Match',
    'leagues-of-votann',
    [unitPick('grudges', 5, 'Which five enemy units, the Warlord among them, bear your grudge?', { warlord: true })],
    [
      each(1, END, 'Named units destroyed', killed(target('grudges'))),
      each(1, END, 'Of those, costing 150 points or more', killed(target('grudges', { minPoints: 150 }))),
      each(1, END, 'Of those, in melee', killed(target('grudges', MELEE))),
    ],
    { deductions: survivors('grudges') },
  ),
  objective(
    'Code of Combat',
    'necrons',
    [],
    [
      each(3, END, 'Units shot by Nobles', killed(RANGED, 'Noble')),
      each(4, END, 'Units slain in melee by Nobles', killed(MELEE, 'Noble')),
    ],
    { summary: 'A Character slain in melee by a Noble gains you 1 CP.' },
  ),
  objective('Da Biggest and da Best', 'orks', WARLORD_FACTS, [WARLORD_DEEDS]),
  objective(
    'Cranial Feasting',
    'tyranids',
    [
      tag('champion', 'Was the unit’s champion among these models?'),
      flag('feast-cp', END, 'Did Cranial Feasting gain you any CP?'),
    ],
    [
      met(3, END, 'CP gained by feasting', said('feast-cp')),
      each(1, END, 'Champions slain in melee', killed({ ...MELEE, count: 'records', final: true, tags: ['champion'] })),
      each(3, END, 'Characters slain in melee', killed({ ...MELEE, final: true, keywords: CHARACTER })),
      met(
        3,
        END,
        'The Warlord slain by Feeder Tendrils',
        killed({ ...MELEE, final: true, keywords: allOf('Warlord') }, 'Feeder Tendrils'),
      ),
    ],
    {
      summary:
        'For each Character or champion slain in melee, 6+ on a D6 gains you 1 CP: add 2 for Feeder Tendrils and 2 for a Character.',
    },
  ),
];
