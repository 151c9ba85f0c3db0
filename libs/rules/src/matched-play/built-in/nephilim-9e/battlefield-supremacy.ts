import type { Measure } from '../../pack/measure';
import { choice, choices, count, each, FIRST_COMMAND, flag, halfOfAll, held, manned, markerList } from './forms';
import { markerPick, markers, met, objective, perRound, said, tally, type Written } from './forms';
import { ALLIED_MARKERS, byPhilosophy, PHILOSOPHY, ZONE_CLEAR } from './shared-facts';

const [END, ROUND, TURN] = ['battle-end', 'round-end', 'turn-end'] as const;
const ROUNDS = [1, 2, 3, 4, 5];
const LATER = { rounds: [2, 3, 4, 5] };
const EMPTY_QUARTERS = count(
  'empty-quarters',
  TURN,
  4,
  'How many table quarters have no enemy unit, Aircraft aside, wholly inside?',
);
const emptyQuarters = each(1, TURN, 'Quarters clear of the enemy', said('empty-quarters'));
const dreaded = markers({ now: 'dreaded' });
const defiant: Measure = {
  all: [held({ in: 'bastion' }), { any: [said('defiance', 'same'), said('defiance', 'new')] }],
};

export const battlefieldSupremacy: Written[] = [
  objective(
    'Behind Enemy Lines',
    undefined,
    [
      count(
        'units-behind-lines',
        TURN,
        60,
        'How many of your units, Aircraft aside, are wholly in the enemy’s deployment zone?',
      ),
    ],
    [tally({ 1: 2, 2: 4 }, TURN, 'Units in the enemy’s zone', said('units-behind-lines'))],
  ),
  objective(
    'Engage on All Fronts',
    undefined,
    [
      count(
        'quarters-engaged',
        TURN,
        4,
        'How many table quarters have a unit of yours wholly inside, over 6" from the other quarters? Count only Monsters, Vehicles other than Aircraft, and units that started with 3 or more models.',
      ),
    ],
    [tally({ 3: 2, 4: 3 }, TURN, 'Quarters engaged', said('quarters-engaged'))],
    {
      summary:
        'A unit counts if it started with 3 or more models, or has a Monster or a Vehicle other than an Aircraft.',
    },
  ),
  objective(
    'Defend the Shrine',
    'adepta-sororitas',
    [
      markerPick('shrine', 'Which marker outside your deployment zone is the shrine?', { outside: ['your-zone'] }),
      ALLIED_MARKERS,
    ],
    [met(3, TURN, 'The shrine held', manned({ in: 'shrine' }))],
    { deductions: [met(3, END, 'The enemy holds the shrine', markers({ in: 'shrine', held: 'opponent' }))] },
  ),
  objective(
    'Shock Tactics',
    'space-marines',
    [ALLIED_MARKERS],
    [met(3, TURN, 'A marker taken from the enemy', manned({ atStart: 'opponent' }))],
  ),
  objective(
    'Stand Vigil',
    'adeptus-custodes',
    [],
    [
      met(3, ROUND, 'More markers in no man’s land than the enemy', {
        more: [held({ area: 'no-mans-land' }), markers({ held: 'opponent', area: 'no-mans-land' })],
      }),
    ],
  ),
  objective(
    'Uncharted Sequencing',
    'adeptus-mechanicus',
    [
      ...ROUNDS.map((round) =>
        markerList(`sequence-${round}`, 'setup', `Which marker do you assign to round ${round}?`, {
          max: 1,
          group: 'sequence',
        }),
      ),
      ALLIED_MARKERS,
    ],
    ROUNDS.map((round) =>
      met(3, ROUND, `Round ${round}’s marker held`, manned({ in: `sequence-${round}` }), { rounds: [round] }),
    ),
  ),
  objective(
    'Hidden Archeovault',
    'adeptus-mechanicus',
    [
      markerPick('archeovault', 'Which marker outside your deployment zone is the enemy’s archeovault?', {
        byOpponent: true,
        outside: ['enemy-zone'],
      }),
      ALLIED_MARKERS,
    ],
    [met(4, ROUND, 'The archeovault held', manned({ in: 'archeovault' }))],
  ),
  objective(
    'Boots on the Ground',
    'astra-militarum',
    [
      count(
        'quarters-with-boots',
        TURN,
        4,
        'How many table quarters have Regiment Infantry wholly inside, leaving out Characters and units within 6" of the centre?',
      ),
      flag(
        'standard-forward',
        TURN,
        'Is a regimental standard’s unit wholly within 6" of the centre, or wholly in the enemy’s deployment zone?',
      ),
    ],
    [
      each(1, TURN, 'Quarters with Infantry', said('quarters-with-boots'), LATER),
      met(1, TURN, 'The standard carried forward', said('standard-forward'), LATER),
    ],
  ),
  objective(
    'Allow Not the Worship of Unclean Idols',
    'black-templars',
    [markerList('idols', TURN, 'Which markers have one of your Core or Chaplain units in range?')],
    [each(2, TURN, 'Markers taken from the enemy', held({ atStart: 'opponent', now: 'idols' }))],
  ),
  objective(
    'Relentless Assault',
    'blood-angels',
    [
      flag(
        'pressing',
        TURN,
        'Do you have more Blood Angels units in the enemy’s deployment zone than they have units in yours?',
      ),
    ],
    [met(4, TURN, 'More units in their zone than they have in yours', said('pressing'))],
  ),
  objective(
    'Stubborn Defiance',
    'dark-angels',
    [
      markerPick('bastion', 'Which marker outside your deployment zone will you hold?', {
        ...FIRST_COMMAND,
        outside: ['your-zone'],
      }),
      choice('defiance', 'command', 'Is a unit of yours with Objective Secured in range of that marker?', {
        same: 'Yes, the same one as last round',
        new: 'Yes, a new one',
        none: 'No',
      }),
    ],
    [each(1, 'command', 'Command phases in a row with the same unit', { streak: [defiant, said('defiance', 'same')] })],
  ),
  objective(
    'The Long Vigil',
    'deathwatch',
    [
      ZONE_CLEAR,
      flag(
        'zone-guarded',
        'turn-start',
        'Is one of your Deathwatch units, Aircraft aside, wholly in your deployment zone?',
      ),
    ],
    [met(4, 'turn-start', 'Your zone guarded and clear', { all: [said('zone-clear'), said('zone-guarded')] }, LATER)],
  ),
  objective(
    'Yield No Ground',
    'imperial-knights',
    [
      ALLIED_MARKERS,
      ZONE_CLEAR,
      flag('no-step-back', TURN, 'Did no Knight Fall Back, or end the turn nearer your table edge?'),
    ],
    [
      met(1, TURN, 'Half of the markers held', halfOfAll(manned())),
      met(1, TURN, 'Your zone clear', said('zone-clear')),
      met(1, TURN, 'No step back', said('no-step-back')),
    ],
  ),
  objective(
    'Warrior Pride',
    'space-wolves',
    [
      count(
        'packs-engaged',
        TURN,
        60,
        'How many of your Space Wolves units outside your deployment zone are in Engagement Range, or charged this turn?',
      ),
    ],
    [tally({ 2: 3 }, TURN, 'Units in the fray', said('packs-engaged'))],
  ),
  objective(
    'Reality Rebels',
    'chaos-daemons',
    [
      count(
        'quarters-warped',
        TURN,
        4,
        'How many table quarters have your Daemons wholly inside and not outnumbered in units, leaving out all within 6" of the centre?',
      ),
      flag('daemons-at-centre', TURN, 'Is one of your Daemon units wholly within 6" of the centre?'),
    ],
    [
      each(1, TURN, 'Quarters warped', said('quarters-warped')),
      met(1, TURN, 'Daemons at the centre', said('daemons-at-centre')),
    ],
    {
      summary: 'Your Heretic Astartes units do not count.',
    },
  ),
  objective(
    'Ruthless Tyranny',
    'chaos-knights',
    [ALLIED_MARKERS, markerList('dreaded', TURN, 'Which markers are within Dread range of your Knights?')],
    [
      met(2, TURN, 'Half of the markers held', halfOfAll(manned())),
      met(1, TURN, 'Half of the markers in Dread range', halfOfAll(dreaded)),
      met(1, TURN, 'Every marker in Dread range', { atLeast: [dreaded, markers()] }),
    ],
  ),
  objective(
    'Despoiled Ground',
    'death-guard',
    [
      flag('both-zones', END, 'Do you have a Death Guard unit wholly in each deployment zone?'),
      count(
        'quarters-despoiled',
        END,
        4,
        'How many table quarters have a Death Guard unit of yours wholly inside, over 6" from the other quarters?',
      ),
      flag('all-contagious', END, 'Is every marker within your Contagion range?'),
      ALLIED_MARKERS,
    ],
    [
      met(3, END, 'Units in both zones', said('both-zones')),
      tally({ 3: 3, 4: 6 }, END, 'Quarters despoiled', said('quarters-despoiled')),
      met(3, END, 'Half of the markers held', halfOfAll(manned())),
      met(3, END, 'Every marker in Contagion range', said('all-contagious')),
    ],
  ),
  objective(
    'The Hidden Path',
    'asuryani',
    [
      flag('webway-gate', 'setup', 'Does your army have a Webway Gate?', { required: true }),
      flag(
        'gate-held',
        'command',
        'Do you hold the Gate: with Objective Secured within 3", or more models there than the enemy?',
      ),
      markerPick('portal', 'Which marker over 6" from your deployment zone hides the portal?', {
        ...FIRST_COMMAND,
        beyond: 6,
      }),
      ALLIED_MARKERS,
    ],
    [
      { ...perRound(ROUNDS, 'command', 'The Gate held', said('gate-held')), only: { fact: 'webway-gate' } },
      {
        ...perRound(ROUNDS, 'command', 'The portal held', manned({ in: 'portal' })),
        only: { fact: 'webway-gate', not: true },
      },
    ],
    { summary: 'A Webway Gate must stand over 6" from your deployment zone.' },
  ),
  objective('Herd the Prey', 'drukhari', [EMPTY_QUARTERS], [emptyQuarters]),
  objective(
    'Broodswarm',
    'genestealer-cults',
    [
      choices('outnumbering', TURN, 'Where do you have more models than the enemy?', {
        battlefield: 'On the whole battlefield',
        'enemy-zone': 'In their deployment zone',
        'your-zone': 'In your deployment zone',
        'no-mans-land': 'In no man’s land',
      }),
    ],
    [tally({ 1: 1, 2: 2, 3: 3, 4: 5 }, TURN, 'Places where you outnumber the enemy', said('outnumbering'))],
  ),
  objective(
    'Take Your Places',
    'harlequins',
    [count('places-taken', TURN, 3, 'How many of your three places do you control, with Harlequins in range?')],
    [tally({ 2: 2, 3: 4 }, TURN, 'Places taken', said('places-taken'))],
    {
      summary:
        'You set one extra marker in the enemy’s zone; they set one in yours and one within 6" of the centre. Keep them 9" apart, 6" from table edges and 1" from other markers.',
    },
  ),
  objective(
    'Lay Claim',
    'leagues-of-votann',
    [count('resources-held', END, 3, 'How many Precious Resources markers do you control?')],
    [each(5, END, 'Resources held', said('resources-held'))],
    {
      summary:
        'The opponent sets three extra markers at ground level, 9" apart and 6" from their zone and the table edges.',
    },
  ),
  objective(
    'Purge the Vermin',
    'necrons',
    [EMPTY_QUARTERS, ZONE_CLEAR],
    [emptyQuarters, met(1, TURN, 'Your zone clear', said('zone-clear'))],
  ),
  objective(
    'Green Tide',
    'orks',
    [
      count(
        'quarters-swarmed',
        TURN,
        4,
        'How many table quarters have 10 or more of your Orks, each over 6" from the other quarters?',
      ),
    ],
    [each(1, TURN, 'Quarters swarmed', said('quarters-swarmed'))],
  ),
  objective(
    'Decisive Action',
    'tau-empire',
    [PHILOSOPHY],
    byPhilosophy(met(4, TURN, 'Half of the markers held', halfOfAll(held()))),
  ),
];
