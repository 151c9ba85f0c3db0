import type { Fact } from '../../pack/fact';
import type { Measure } from '../../pack/measure';
import type { Mission } from '../../pack/mission';
import type { Rule } from '../../pack/objective';
import { allOf, flag, held, lost, markerList, met, said, slug } from './forms';
import { band, INCURSION, map, quarter, strip, STRIKE_FORCE, wedge, type Half } from './maps';

const SECURED = 'Which of your markers have a unit with Objective Secured in range?';
const dropZone = (id: string, round: number, role: Fact['role']): Fact =>
  markerList(id, 'round', `Which marker in no man’s land did you draw at random to vanish in round ${round + 1}?`, {
    rounds: [round],
    role,
    max: 1,
    area: 'no-mans-land',
    required: true,
  });

export const missionFacts: Fact[] = [
  markerList('secured', 'command', SECURED),
  markerList('terminals-secured', 'command', SECURED, { area: 'no-mans-land' }),
  markerList('inload-secured', 'command', 'Which of those inloads were by a unit with Objective Secured?', {
    action: true,
    within: 'inloaded',
  }),
  dropZone('gamma', 3, 'defender'),
  dropZone('beta', 4, 'attacker'),
  flag(
    'warlord-away',
    'any-turn-start',
    'Is your Warlord alive but off the battlefield, and not aboard a Transport on it?',
  ),
];

const BONUS: Rule = { text: 'Battle-forged bonus', when: ['any-turn-start'], points: 1 };
const bonusIf = (text: string, condition: Measure): Rule =>
  met(1, 'any-turn-start', `Battle-forged bonus, ${text}`, condition);
const RAIDERS = met(1, 'turn-start', 'Extra CP for a marker held in the enemy’s zone', held({ area: 'enemy-zone' }));
const SUPPLIED = { cp: [bonusIf('while you hold your own marker', held({ area: 'your-zone' }))] };
const LED = {
  cp: [
    bonusIf('while your Warlord is on the battlefield', {
      not: { any: [said('warlord-away'), lost({ keywords: allOf('Warlord'), over: 'battle', final: true })] },
    }),
  ],
};
const STAYS =
  'A marker held with Objective Secured at the end of your Command phase stays yours until the enemy takes it.';
const STICKY = { staysHeld: 'secured', notes: [STAYS] };

const missionsOf =
  (size: string, table: typeof INCURSION) =>
  (roll: number, name: string, primaries: string[], half: Half, more: Partial<Mission> = {}): Mission => ({
    id: slug(name),
    name,
    size,
    roll,
    primaries: primaries.map(slug),
    cp: [BONUS],
    ...more,
    map: map(table, half),
  });

const [I, S] = [INCURSION, STRIKE_FORCE];
const [incursion, strikeForce] = [missionsOf('incursion', I), missionsOf('strike-force', S)];
const HOLD = 'Take and Hold';
const DIAGONALS: Half = { zone: quarter(I), home: [[33.6, 7.1]], field: [[10.4, 7.1]], centre: true };
const QUARTERS: Half = { zone: quarter(S), home: [[45, 10]], field: [[15, 10]], centre: true };
const WEDGES: Half = { zone: wedge(S), territory: strip(S, 30), home: [[15, 34]], field: [[15, 10]], centre: true };

export const missions: Mission[] = [
  incursion(
    11,
    'Cleanse the Land',
    [HOLD, 'Direct Assault'],
    { zone: quarter(I), home: [[34, 6]], field: [[10, 6]], centre: true },
    STICKY,
  ),
  incursion(12, 'Deliverance', [HOLD, 'Secure Landing Sites'], DIAGONALS, {
    removals: [
      { fact: 'gamma', round: 4 },
      { fact: 'beta', round: 5 },
    ],
    notes: [
      'Two markers in no man’s land vanish, at the start of rounds 4 and 5. Each is drawn a round ahead: by the Defender, then by the Attacker.',
    ],
  }),
  incursion(
    13,
    'Desperate Raid',
    ['Domination', 'Raid Supply Lines'],
    {
      zone: strip(I, 10),
      home: [
        [6, 9],
        [6, 25],
      ],
      field: [[22, 7]],
    },
    { ...STICKY, cp: [BONUS, RAIDERS] },
  ),
  incursion(
    21,
    'Sacred Ground',
    [HOLD, 'Wisdom is the Cornerstone of Faith'],
    { zone: wedge(I), home: [[5.1, 7]], field: [[22, 7]], labels: [['A', 'B']], onEdge: true },
    SUPPLIED,
  ),
  incursion(
    22,
    'Ascension',
    [HOLD, 'Ascend'],
    { zone: strip(I, 10), home: [[6, 23]], field: [[14, 7]], centre: true },
    {
      ...LED,
      notes: [
        'Warlords have Objective Secured.',
        'No unit may deploy in no man’s land, and only a Warlord may move or redeploy into it before the first turn.',
      ],
    },
  ),
  incursion(23, 'Surge of Faith', [HOLD, 'Surge of Faith'], {
    zone: strip(I, 10),
    home: [[6, 21]],
    field: [[19, 6]],
    labels: [
      ['A', 'D'],
      ['B', 'C'],
    ],
  }),
  incursion(31, 'Rise of the Machine Spirit', [HOLD, 'Inload Data-psalm'], DIAGONALS, {
    staysHeld: 'inload-secured',
    notes: [
      'A marker inloaded by a unit with Objective Secured stays yours until the enemy takes it.',
      'Reinforcements cannot arrive in range of a marker.',
    ],
  }),
  incursion(
    32,
    'Display of Spiritual Might',
    [HOLD, 'Break Them, Body and Soul'],
    { zone: strip(I, 10), home: [[8, 15]], field: [[22, 7]] },
    {
      cp: [
        { ...BONUS, text: 'Battle-forged bonus, from round 3', rounds: [3, 4, 5] },
        { text: 'Extra CP in your own turn, from round 4', when: ['turn-start'], rounds: [4, 5], points: 1 },
      ],
    },
  ),
  incursion(33, 'Reconnaissance Mission', [HOLD, 'Recon Sweep'], {
    zone: wedge(I),
    home: [[8.8, 24]],
    field: [[13.7, 9.4]],
  }),
  strikeForce(
    11,
    'Recover the Relics',
    [HOLD, 'Break Them, Body and Soul'],
    {
      zone: strip(S, 18),
      territory: strip(S, 30),
      home: [[10, 22]],
      field: [
        [22, 10],
        [22, 34],
      ],
    },
    {
      cp: [
        bonusIf('while you hold a marker in no man’s land or enemy territory', {
          any: [held({ area: 'no-mans-land' }), held({ area: 'enemy-territory' })],
        }),
        RAIDERS,
      ],
    },
  ),
  strikeForce(12, 'Tear Down Their Icons', [HOLD, 'Detonation'], WEDGES),
  strikeForce(
    13,
    'Data Scry-salvage',
    ['Domination', 'Data Intercept'],
    {
      zone: [
        [20, 0],
        [60, 0],
        [60, 29],
      ],
      home: [[44.5, 11.4]],
      field: [
        [10.6, 7.8],
        [20.3, 14.9],
      ],
    },
    {
      staysHeld: 'terminals-secured',
      notes: [`${STAYS} This holds only in no man’s land.`],
    },
  ),
  strikeForce(
    21,
    'Abandoned Sanctuaries',
    [HOLD, 'Secure the Sanctuaries'],
    {
      zone: band(S, 0, 10),
      home: [],
      field: [
        [30, 12],
        [12, 22],
      ],
      centre: true,
      unconfirmed:
        'All five markers are thought to be in no man’s land. Markers 1 and 2 are drawn at stand-in positions: set them by your own map.',
    },
    { notes: ['No unit may deploy, move or redeploy into no man’s land before the first turn.'] },
  ),
  strikeForce(22, 'Conversion', [HOLD, 'Corrupted Ground'], QUARTERS, LED),
  strikeForce(23, 'The Scouring', [HOLD, 'Strategic Scan'], {
    zone: strip(S, 18),
    home: [],
    field: [
      [21, 10],
      [21, 34],
    ],
    centre: true,
  }),
  strikeForce(
    31,
    'Tide of Conviction',
    ['Domination', 'Overrun'],
    {
      zone: band(S, 34, 44),
      territory: band(S, 22, 44),
      home: [[30, 37]],
      field: [
        [24, 28],
        [48, 28],
      ],
    },
    SUPPLIED,
  ),
  strikeForce(32, 'Death and Zeal', [HOLD, 'Direct Assault'], QUARTERS, STICKY),
  strikeForce(
    33,
    'Secure Missing Artefacts',
    [HOLD, 'Precious Artefacts'],
    {
      ...WEDGES,
      labels: [
        ['A', 'B'],
        ['A', 'B'],
      ],
    },
    {
      moveWithin: 6,
      notes: [
        'Before reserves are declared, the Attacker moves one lettered marker, the Defender one A and one B, and the Attacker the last. Keep them off Obstacles and Defensible Terrain.',
        'Each player secretly chooses a Priority marker in the other’s territory, and reveals it after deployment.',
      ],
    },
  ),
];
