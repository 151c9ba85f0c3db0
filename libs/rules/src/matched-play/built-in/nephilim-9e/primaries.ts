import type { Measure } from '../../pack/measure';
import type { Rule } from '../../pack/objective';
import { destroyed, each, ENEMY_WARLORD, flag, held, inBattle, markerAction, markerList, markerPick } from './forms';
import { markers, met, MORE_MARKERS, NEXT_TURN, objective, perRound, said, tag, tally } from './forms';
import { THIS_OR_NEXT_TURN, type Written } from './forms';
import { ON_MARKER } from './shared-facts';

const [END, TURN] = ['battle-end', 'turn-end'] as const;
const NEAR_CENTRE = tag('near-centre', 'Did it start this turn within 6" of the centre?');
const midfield = held({ area: 'no-mans-land' });
const theirHome = held({ area: 'enemy-zone' });
const homeLost = met(-1, TURN, 'Your own marker is not held', { not: held({ area: 'your-zone' }) });
const centreFight = met(2, TURN, 'The centre held, or a unit near it destroyed', {
  any: [held({ area: 'centre' }), destroyed({ tags: ['near-centre'] })],
});

const holding = (least: number): Rule[] =>
  [
    ...[least, least + 1].map((count) =>
      met(4, 'command-or-final', `Hold ${count} or more`, { atLeast: [held(), count] }),
    ),
    met(4, 'command-or-final', 'Hold more than the enemy', MORE_MARKERS),
  ].map((rule) => ({ ...rule, rounds: [2, 3, 4, 5] }));

const surged = (forA: string, forB: string): Measure => ({
  any: [
    { all: [{ player: 'a' }, markers({ now: 'surged', label: forA })] },
    { all: [{ player: 'b' }, markers({ now: 'surged', label: forB })] },
  ],
});

export const primaries: Written[] = [
  objective('Take and Hold', undefined, [], holding(1)),
  objective('Domination', undefined, [], holding(2)),
  objective(
    'Direct Assault',
    undefined,
    [ON_MARKER],
    [
      tally({ 1: 2, 2: 3 }, TURN, 'A new marker or all of them held; a unit on a marker destroyed', {
        met: [
          { any: [{ atLeast: [held(), markers()] }, held({ atStart: 'not-you' })] },
          destroyed({ tags: ['on-marker'] }),
        ],
      }),
    ],
  ),
  objective(
    'Secure Landing Sites',
    undefined,
    [],
    [{ ...perRound([0, 0, 2, 3, 4], TURN, 'Markers held in no man’s land', midfield), rounds: [3, 4, 5] }],
  ),
  objective('Raid Supply Lines', undefined, [], [met(3, TURN, 'A marker held in the enemy’s zone', theirHome)]),
  objective(
    'Wisdom is the Cornerstone of Faith',
    undefined,
    [],
    [
      met(2, TURN, 'The enemy’s marker held', theirHome),
      each(1, TURN, 'Markers held in no man’s land', midfield),
      homeLost,
    ],
  ),
  objective(
    'Ascend',
    undefined,
    [NEAR_CENTRE, flag('warlord-ascended', END, 'Is your Warlord in range of the centre marker?')],
    [
      centreFight,
      met(3, END, 'Your Warlord at the centre', said('warlord-ascended')),
      met(3, END, 'The enemy Warlord is destroyed', ENEMY_WARLORD),
    ],
  ),
  objective(
    'Surge of Faith',
    undefined,
    [
      markerList('surged', TURN, 'Which marker did you complete Surge of Faith on?', {
        max: 1,
        outside: ['your-zone'],
      }),
    ],
    [
      met(2, TURN, 'A surge on the nearer marker', surged('B', 'C')),
      met(3, TURN, 'A surge on the further marker', surged('C', 'B')),
      met(4, TURN, 'A surge on the enemy’s marker', markers({ now: 'surged', area: 'enemy-zone' })),
    ],
    {
      summary:
        'One unit at a marker outside your zone with no enemy in range. It starts before moving, or after with Objective Secured, and finishes this turn.',
    },
  ),
  objective(
    'Inload Data-psalm',
    undefined,
    [
      markerList('inloaded', 'command', 'On which markers have you just completed Inload Data-psalm?', {
        action: true,
      }),
    ],
    [
      each(1, TURN, 'Markers held after an inload', held(), {
        if: { fact: 'inloaded', over: 'turn' },
        max: 3,
        rounds: [2, 3, 4, 5],
      }),
    ],
    { summary: 'Any units, at different markers with no enemy in range, until your next Command phase ends.' },
  ),
  objective(
    'Break Them, Body and Soul',
    undefined,
    [],
    [each(1, 'round-end', 'Enemy units destroyed', destroyed(), { max: 3 })],
  ),
  objective(
    'Recon Sweep',
    undefined,
    [markerAction('reconnoitred', THIS_OR_NEXT_TURN, 'Which marker have you just reconnoitred?', { max: 1 })],
    [tally({ 1: 3, 2: 6, 3: 10, 4: 15 }, END, 'Markers reconnoitred', inBattle('reconnoitred'))],
    {
      summary:
        'One unit at a marker with no enemy in range. Fast Attack and Objective Secured units finish this turn; others by your next.',
    },
  ),
  objective(
    'Detonation',
    undefined,
    [
      flag('primed', ['command', TURN], 'Have you just primed explosives in the enemy’s territory?', { action: true }),
      flag('defused', TURN, 'Did you defuse and remove a cache of the enemy’s this turn?', {
        limit: { fact: 'primed', opponent: true, over: 'battle' },
      }),
    ],
    [
      each(
        4,
        END,
        'Caches still primed',
        { minus: [inBattle('primed'), { fact: 'defused', opponent: true, over: 'battle' }] },
        { max: 15 },
      ),
    ],
    {
      summary:
        'Prime: one unit wholly in enemy territory, over 9" from other caches, done this turn with Objective Secured or else in your next Command phase. Defuse: one unit at a cache with no enemy in range, on a 4+ or with Objective Secured.',
    },
  ),
  objective(
    'Data Intercept',
    undefined,
    [flag('intercepted', TURN, 'Did you complete Data Intercept this turn?')],
    [each(1, TURN, 'Markers held in no man’s land during an intercept', midfield, { if: said('intercepted'), max: 3 })],
    { summary: 'One unit at the marker in your zone, with no enemy in range.' },
  ),
  objective(
    'Secure the Sanctuaries',
    undefined,
    [NEAR_CENTRE],
    [centreFight, met(4, END, 'The centre held at the end', held({ area: 'centre' }))],
    {
      unconfirmed: 'The 4 VP for holding the centre at the end.',
    },
  ),
  objective(
    'Corrupted Ground',
    undefined,
    [],
    [
      met(4, TURN, 'The enemy’s marker held', theirHome),
      met(2, TURN, 'A marker held in no man’s land', midfield),
      homeLost,
    ],
  ),
  objective(
    'Strategic Scan',
    undefined,
    [markerAction('scanned', NEXT_TURN, 'Which marker have you just scanned?', { max: 1 })],
    [each(3, END, 'Markers scanned', inBattle('scanned'))],
    { summary: 'One unit at a marker with no enemy in range, done by your next turn.' },
  ),
  objective(
    'Overrun',
    undefined,
    [],
    [
      met(2, TURN, 'A marker held in enemy territory', held({ area: 'enemy-territory' }), { rounds: [1, 2, 3, 4] }),
      met(4, END, 'The enemy’s marker held at the end', theirHome),
      each(
        2,
        END,
        'Other markers held in enemy territory at the end',
        held({ area: 'enemy-territory', outside: ['enemy-zone'] }),
        { max: 4 },
      ),
    ],
  ),
  objective(
    'Precious Artefacts',
    undefined,
    [
      markerPick('priority', 'Which marker in the enemy’s territory is their Priority marker?', {
        area: 'your-territory',
        byOpponent: true,
        secret: true,
      }),
    ],
    [met(3, TURN, 'Your Priority marker held', held({ in: 'priority' }))],
  ),
];
