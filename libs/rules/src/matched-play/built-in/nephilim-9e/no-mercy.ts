import type { CasualtyTest, Measure } from '../../pack/measure';
import type { Rule } from '../../pack/objective';
import {
  ALLIES,
  allOf,
  anyOf,
  ATTACK,
  BIG_GAME,
  choice,
  choices,
  count,
  destroyed,
  each,
  FIRST_COMMAND,
  flag,
} from './forms';
import { held, killed, lost, manned, markerPick, MELEE, met, MORE_MARKERS, objective, RANGED, said } from './forms';
import { tag, tally, type Written } from './forms';
import { ALLIED_MARKERS, byPhilosophy, MORALE_FAILURES, ON_MARKER, PHILOSOPHY, TERROR_ROLL } from './shared-facts';
import { WARLORD_DEEDS, WARLORD_FACTS } from './shared-facts';

const [END, ROUND, TURN, ANY_TURN] = ['battle-end', 'round-end', 'turn-end', 'any-turn-end'] as const;
const OURS = { none: ALLIES };
// An army with no list has only its faction's name. Genestealer Cults are left out, as Brood Brothers are not Tyranids.
const XENOS_FACTIONS = ['Tyranid Hive Fleets', 'Asuryani', 'Drukhari', 'Harlequins'];
const XENOS = anyOf('Tyranids', 'Aeldari', 'Orks', 'Necrons', 'T’au Empire', ...XENOS_FACTIONS);
const CUSTODIANS = { none: [...ALLIES, 'Anathema Psykana'] };

const atLeast = (measure: Measure, least: number): Measure => ({ atLeast: [measure, least] });
const killPoints = destroyed({ count: 'wounds', keywords: { none: ['Character', 'Monster', 'Vehicle'] } });
const vow = (is: string, text: string, condition: Measure): Rule =>
  met(3, END, text, condition, { only: { fact: 'vow', is } });
const arrivals = (test: CasualtyTest = {}): Measure => killed({ tags: ['by-arrival', 'by-earlier-arrival'], ...test });
const synapse = (minWounds: number): Measure => killed({ count: 'models', minWounds }, 'Synapse');
const [krumped, ladzLost] = [killed(MELEE), lost({ ...MELEE, keywords: { none: ['Gretchin'] } })];
const aspects = (test: CasualtyTest): Measure => killed(test, 'Aspect Warrior');

const canvas: Measure[] = [
  MORE_MARKERS,
  { more: [killed(RANGED), lost({ ...RANGED, keywords: OURS })] },
  { more: [killed(MELEE), lost({ ...MELEE, keywords: OURS })] },
  {
    more: [
      killed({ ...ATTACK, keywords: allOf('Character') }, 'Character'),
      lost({ ...ATTACK, keywords: { ...OURS, all: ['Character'] }, by: allOf('Character') }),
    ],
  },
];

const TERROR_FACTS = [
  MORALE_FAILURES,
  count('enemy-fell-back', ANY_TURN, 40, 'How many enemy units Fell Back this turn?'),
  count('enemy-actions-failed', ANY_TURN, 40, 'How many enemy units failed an action this turn?'),
  TERROR_ROLL,
];

const terror = (name: string, faction: string): Written =>
  objective(name, faction, TERROR_FACTS, [
    each(1, ANY_TURN, 'Failed Morale tests', said('morale-failures')),
    each(1, ANY_TURN, 'Units that Fell Back', said('enemy-fell-back')),
    each(1, ANY_TURN, 'Failed actions', said('enemy-actions-failed')),
    each(1, ANY_TURN, 'Melee kills that spread terror', killed({ ...MELEE, tags: ['terror-roll'] })),
  ]);

export const noMercy: Written[] = [
  objective(
    'Grind Them Down',
    undefined,
    [],
    [met(3, ROUND, 'The enemy lost more units than you', { more: [destroyed(), lost()] })],
  ),
  objective(
    'No Prisoners',
    undefined,
    [],
    [
      each(1, END, 'Each full 10 Wounds of models other than Characters, Monsters and Vehicles', {
        divide: [killPoints, 10],
      }),
      tally({ 50: 1, 100: 2 }, END, 'Bonus for 50 or 100 Wounds', killPoints),
    ],
  ),
  objective(
    'A Leap of Faith',
    'adepta-sororitas',
    [
      count(
        'acts-of-faith',
        ANY_TURN,
        20,
        'How many Acts of Faith did you perform this turn, leaving out Cherub dice?',
      ),
    ],
    [
      tally({ 2: 1, 3: 2 }, TURN, 'Acts of Faith in your turn', said('acts-of-faith')),
      tally({ 2: 2, 3: 3 }, 'enemy-turn-end', 'Acts of Faith in the enemy’s turn', said('acts-of-faith')),
    ],
    { caps: { battle: 12 } },
  ),
  objective(
    'Oaths of Moment',
    'space-marines',
    [
      flag('stood-firm', ROUND, 'Did your Marines get through the round with no Fall Back and no failed Morale test?'),
      flag('duty-at-centre', ROUND, 'Is one of your Marines’ Core or Character units wholly within 6" of the centre?'),
    ],
    [
      met(1, ROUND, 'Valour: a Character, Monster or Vehicle destroyed', killed({ keywords: BIG_GAME })),
      met(1, ROUND, 'Honour: nobody broke or fell back', said('stood-firm')),
      met(1, ROUND, 'Duty: a unit at the centre', said('duty-at-centre')),
    ],
  ),
  objective(
    'Might of Terra',
    'adeptus-custodes',
    [],
    [
      met(4, ROUND, 'A kill, with no Custodes unit lost', {
        all: [destroyed({ by: CUSTODIANS }), { not: lost({ keywords: CUSTODIANS }) }],
      }),
    ],
  ),
  objective(
    'Eradication of Flesh',
    'adeptus-mechanicus',
    [],
    [
      met(3, ROUND, 'Your Vehicles destroyed more units than you lost Vehicles', {
        more: [killed({}, 'Vehicle'), lost({ by: {}, keywords: { ...OURS, all: ['Vehicle'] } })],
      }),
    ],
  ),
  objective(
    'Inflexible Command',
    'astra-militarum',
    [
      flag('infantry-commanded', TURN, 'Is all your Infantry within 6" of an Officer, or in touch with one by vox?'),
      flag('vehicles-commanded', TURN, 'Are all your Vehicles within 12" of a Vehicle Officer?'),
      tag('under-orders', 'Was its killer under an Order or a Tank Order?'),
    ],
    [
      met(2, TURN, 'All Infantry under command', said('infantry-commanded')),
      met(1, TURN, 'All Vehicles under command', said('vehicles-commanded')),
      met(1, TURN, 'A kill under orders', killed({ tags: ['under-orders'] })),
    ],
    {
      summary:
        'A Transport with an Officer aboard counts as one. A vox-caster reaches 24" to an Officer within 1" of a Command Squad that has one too.',
    },
  ),
  objective(
    'Carry Out Your Vows',
    'black-templars',
    [
      choice(
        'vow',
        'setup',
        'Which Templar Vow did you take?',
        {
          unclean: 'Suffer Not the Unclean to Live',
          honour: 'Uphold the Honour of the Emperor',
          witch: 'Abhor the Witch, Destroy the Witch',
          challenge: 'Accept Any Challenge, No Matter the Odds',
        },
        { required: true },
      ),
      flag(
        'vow-upheld',
        END,
        'Is one of your Infantry units, not a Character and at half strength or better, in the enemy’s deployment zone?',
      ),
    ],
    [
      met(
        4,
        ROUND,
        'More melee kills than units lost',
        { more: [killed(MELEE), lost({ keywords: OURS })] },
        { maxPerBattle: 12 },
      ),
      vow(
        'unclean',
        'A Character slew the Warlord in melee',
        killed({ ...MELEE, keywords: allOf('Warlord') }, 'Character'),
      ),
      vow('honour', 'Infantry in the enemy’s zone', said('vow-upheld')),
      vow('witch', 'A Psyker Character destroyed', killed({ keywords: allOf('Psyker', 'Character') })),
      vow('challenge', 'A foe of 20 models or 20 Wounds destroyed', {
        any: [killed({ minStrength: 20 }), killed({ count: 'models', minWounds: 20 })],
      }),
    ],
  ),
  objective(
    'Fury of the Lost',
    'blood-angels',
    [],
    [
      tally({ 1: 3, 2: 4 }, ROUND, 'Units destroyed by the Death Company', killed({}, 'Death Company')),
      met(1, ROUND, 'A Death Company unit fell to the enemy', lost({ by: {}, keywords: allOf('Death Company') })),
    ],
  ),
  objective(
    'Death from Above',
    'blood-angels',
    [
      tag('by-arrival', 'Did its killer arrive as Reinforcements this turn?', 'arrival'),
      tag('by-earlier-arrival', 'Did its killer arrive as Reinforcements in an earlier turn?', 'arrival'),
    ],
    [
      met(3, TURN, 'A kill by Reinforcements', arrivals()),
      met(1, TURN, 'In the turn that they arrived', arrivals({ tags: ['by-arrival'] })),
      met(1, TURN, 'Of a Character', arrivals({ keywords: allOf('Character') })),
    ],
  ),
  objective(
    'Death on the Wind',
    'dark-angels',
    [tag('at-speed', 'Had its killer moved 12" or more in this turn’s Movement phase, or charged this turn?')],
    [each(2, ANY_TURN, 'Ravenwing kills at speed', killed({ tags: ['at-speed'] }, 'Ravenwing'))],
  ),
  objective(
    'Suffer Not the Alien',
    'deathwatch',
    [],
    [each(1, ANY_TURN, 'Xenos units destroyed', killed({ keywords: XENOS }))],
  ),
  objective(
    'Teleport Assault',
    'grey-knights',
    [tag('by-teleporter', 'Did its killer use Teleport Strike, Teleportation Shunt or Gate of Infinity this round?')],
    [met(4, ROUND, 'A kill after teleporting', killed({ tags: ['by-teleporter'] }))],
  ),
  objective(
    'Honour of the House',
    'imperial-knights',
    [
      flag('honour-rose', ROUND, 'Do you have 6 Honour points, or more than when the round began?'),
      choice('honour', END, 'How does your army’s Honour stand?', {
        virtuous: 'Virtuous',
        honoured: 'Honoured',
        dishonoured: 'Dishonoured',
      }),
    ],
    [
      met(2, ROUND, 'Honour gained, or at its height', said('honour-rose')),
      met(3, END, 'Virtuous', said('honour', 'virtuous')),
      met(2, END, 'Honoured', said('honour', 'honoured')),
    ],
    { deductions: [met(3, END, 'Dishonoured', said('honour', 'dishonoured'))] },
  ),
  objective(
    'Cold Fury',
    'iron-hands',
    [
      choices('vehicles-placed', TURN, 'Where do you have a Vehicle, Aircraft aside?', {
        'enemy-zone': 'Wholly in the enemy’s deployment zone',
        centre: 'Wholly within 6" of the centre',
      }),
    ],
    [
      each(1, TURN, 'Vehicles in position', said('vehicles-placed')),
      met(1, TURN, 'A unit shot by a Vehicle', killed(RANGED, 'Vehicle')),
      met(1, TURN, 'A unit slain in melee by a Vehicle', killed(MELEE, 'Vehicle')),
    ],
  ),
  objective(
    'The Promethean Creed',
    'salamanders',
    [
      markerPick('anvil', 'Which marker outside your deployment zone is your anvil?', {
        ...FIRST_COMMAND,
        outside: ['your-zone'],
      }),
      flag('anvil-manned', 'command', 'Is your Core Infantry in range of the anvil?'),
      count(
        'anvil-endured',
        ANY_TURN,
        40,
        'How many times this turn did an enemy unit attack your Infantry at the anvil and fail to destroy it?',
      ),
      tag('from-anvil', 'Was its killer in range of the anvil?'),
      tag(
        'burned-from-anvil',
        'Was its killer in range of the anvil, and did it lose a model to flame or melta this turn?',
      ),
    ],
    [
      met(2, 'command', 'The anvil held by Core Infantry', { all: [held({ in: 'anvil' }), said('anvil-manned')] }),
      each(1, ANY_TURN, 'Attacks endured at the anvil', said('anvil-endured'), { max: 3 }),
      met(
        1,
        ANY_TURN,
        'A kill by Infantry at the anvil',
        killed({ ...ATTACK, tags: ['from-anvil', 'burned-from-anvil'] }, 'Infantry'),
      ),
      met(1, ANY_TURN, 'With flame or melta', killed({ ...ATTACK, tags: ['burned-from-anvil'] }, 'Infantry')),
    ],
  ),
  objective('A Mighty Saga', 'space-wolves', WARLORD_FACTS, [WARLORD_DEEDS]),
  objective(
    'Nourished by Terror',
    'chaos-daemons',
    [TERROR_ROLL],
    [
      each(1, ANY_TURN, 'Models that fled', destroyed({ count: 'models', cause: ['morale'] })),
      each(
        1,
        ANY_TURN,
        'Kills that spread terror',
        destroyed({ tags: ['terror-roll'], by: { none: [...ALLIES, 'Heretic Astartes'] } }),
      ),
    ],
  ),
  objective(
    'Path of Destruction',
    'chaos-knights',
    [
      tag('from-own-zone', 'Was its killer wholly in your deployment zone?', 'killer-place'),
      tag('from-midfield', 'Was its killer more than 3" from both deployment zones?', 'killer-place'),
      tag('from-enemy-zone', 'Was its killer wholly in the enemy’s deployment zone?', 'killer-place'),
    ],
    [
      met(1, ROUND, 'A kill from your zone', killed({ tags: ['from-own-zone'] })),
      met(1, ROUND, 'A kill from midfield', killed({ tags: ['from-midfield'] })),
      met(1, ROUND, 'A kill from the enemy’s zone', killed({ tags: ['from-enemy-zone'] })),
    ],
  ),
  objective(
    'Fleeing Vectors',
    'death-guard',
    [
      tag('plague', 'Did plague weapons destroy these models?'),
      MORALE_FAILURES,
      flag(
        'plague-panic',
        ANY_TURN,
        'Did a unit that failed its Morale test lose a model to a plague weapon this turn?',
      ),
    ],
    [
      met(1, ANY_TURN, 'Seven models slain', atLeast(killed({ ...ATTACK, count: 'models' }), 7)),
      met(
        1,
        ANY_TURN,
        'Seven slain by plague weapons',
        atLeast(killed({ ...ATTACK, count: 'models', tags: ['plague'] }), 7),
      ),
      met(2, ANY_TURN, 'A failed Morale test', said('morale-failures')),
      met(1, ANY_TURN, 'After losses to plague weapons', { all: [said('morale-failures'), said('plague-panic')] }),
    ],
  ),
  objective(
    'Adorn the Canvas Eclectic',
    'emperors-children',
    [],
    [
      tally({ 1: 1, 2: 2, 3: 3, 4: 5 }, ROUND, 'Ahead on markers, shooting, melee and duels of Characters', {
        met: canvas,
      }),
    ],
  ),
  terror('Sow the Seed, Reap the Fear', 'night-lords'),
  objective(
    'Wrath of Magnus',
    'thousand-sons',
    [
      choices(
        'powers-ahead',
        ROUND,
        'Of which kinds did you manifest more powers than the enemy this round, leaving out Magnus?',
        { witchfire: 'Witchfire', blessing: 'Blessing', malediction: 'Malediction' },
      ),
    ],
    [each(1, ROUND, 'Kinds of power in which you led', said('powers-ahead'))],
    { enemyHas: ['Psyker'] },
  ),
  objective(
    'The Long War',
    'chaos-space-marines',
    [ON_MARKER, ALLIED_MARKERS],
    [
      each(1, TURN, 'Units destroyed that began the turn on a marker', killed({ tags: ['on-marker'] })),
      met(2, TURN, 'A marker taken from the enemy', manned({ atStart: 'opponent' })),
    ],
    { caps: { turn: 3 } },
  ),
  objective(
    'Wrath of Khaine',
    'asuryani',
    [],
    [
      met(1, ROUND, 'A kill by Aspect Warriors', aspects(ATTACK)),
      met(3, ROUND, 'One Aspect unit shot, and another slew in melee', {
        all: [aspects(RANGED), aspects(MELEE), atLeast(aspects({ ...ATTACK, count: 'killers' }), 2)],
      }),
    ],
  ),
  terror('Fear and Terror', 'drukhari'),
  objective(
    'A Deadly Performance',
    'harlequins',
    [
      ALLIED_MARKERS,
      flag('troupe-in-enemy-zone', TURN, 'Is one of your Harlequins units wholly in the enemy’s deployment zone?'),
    ],
    [
      met(
        3,
        TURN,
        'Two of: a new marker, a unit in the enemy’s zone, two units shot, two slain in melee',
        atLeast(
          {
            met: [
              manned({ atStart: 'not-you' }),
              said('troupe-in-enemy-zone'),
              atLeast(killed(RANGED), 2),
              atLeast(killed(MELEE), 2),
            ],
          },
          2,
        ),
      ),
    ],
  ),
  objective(
    'The Ancestors Are Watching',
    'leagues-of-votann',
    [
      tag('judged', 'Did it have one or two Judgement tokens?', 'judgement'),
      tag('judged-thrice', 'Did it have three or more Judgement tokens?', 'judgement'),
      count(
        'judged-left',
        END,
        60,
        'How many units with Judgement tokens are on the battlefield, or aboard a Transport there?',
      ),
    ],
    [
      each(
        2,
        ANY_TURN,
        'Phases with a judged unit destroyed',
        killed({ count: 'phases', tags: ['judged', 'judged-thrice'] }),
      ),
      each(1, ANY_TURN, 'Units destroyed with three or more tokens', killed({ tags: ['judged-thrice'] })),
    ],
    { deductions: [each(1, END, 'Judged units that survived', said('judged-left'))] },
  ),
  objective(
    'The Treasures of Aeons',
    'necrons',
    [
      markerPick('treasures', 'Which three markers hold the Necrons’ treasures?', {
        max: 3,
        byOpponent: true,
        lastResort: 'enemy-zone',
      }),
    ],
    [tally({ 1: 2, 2: 3, 3: 5 }, TURN, 'Treasures held', held({ in: 'treasures' }))],
  ),
  objective(
    'Stomp ’Em Good',
    'orks',
    [],
    [
      met(3, ROUND, 'More melee kills than melee losses, Gretchin aside', { more: [krumped, ladzLost] }),
      met(1, ROUND, 'At least two, and twice as many', {
        all: [atLeast(krumped, 2), { atLeast: [krumped, { times: [ladzLost, 2] }] }],
      }),
    ],
  ),
  objective(
    'A Clean Victory',
    'tau-empire',
    [PHILOSOPHY],
    byPhilosophy(tally({ 1: 1, 3: 4 }, ROUND, 'Units destroyed', killed())),
  ),
  objective(
    'Synaptic Insight',
    'tyranids',
    [],
    [
      met(
        3,
        ROUND,
        'Four Synaptic Kill points: 1 for a model of 3 Wounds, 2 for 6 and 3 for 10',
        atLeast({ sum: [synapse(3), synapse(6), synapse(10)] }, 4),
      ),
    ],
    { caps: { battle: 12 } },
  ),
];
