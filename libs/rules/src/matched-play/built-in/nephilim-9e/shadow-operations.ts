import type { Fact } from '../../pack/fact';
import type { Rule } from '../../pack/objective';
import type { Area, Timing } from '../../pack/parts';
import { choice, choices, count, each, flag, held, inBattle, markerAction, markerList, markers, met } from './forms';
import { NEXT_TURN, objective, perRound, said, tally, THIS_OR_NEXT_TURN, type Written } from './forms';

const [END, TURN] = ['battle-end', 'turn-end'] as const;
const QUARTERS = {
  'top-left': 'Top left',
  'top-right': 'Top right',
  'bottom-left': 'Bottom left',
  'bottom-right': 'Bottom right',
};
const AWAY = { outside: ['your-zone'] } satisfies Partial<Fact>;
const ONE = { max: 1 };
const ACTION = { action: true };
const ONCE = { action: true, once: true };
const BEFORE_THE_END: Timing[] = [TURN, 'turn-start'];

const which = (done: string, when: Timing | Timing[], more: Partial<Fact> = {}): Fact =>
  markerAction(done, when, `Which ${more.max === 1 ? 'marker has' : 'markers have'} your army just ${done}?`, more);

/** One value for a marker at home, and another for the rest. */
const homeAndAway = (done: string, when: Timing | Timing[], home: Area, away: number, atHome = 1): Rule[] => [
  each(atHome, when, `Markers ${done} in your zone`, markers({ now: done, area: home })),
  each(away, when, `Markers ${done} elsewhere`, markers({ now: done, outside: [home] })),
];

const fourEach = (
  name: string,
  faction: string,
  done: string,
  summary: string,
  when = NEXT_TURN,
  more: Partial<Fact> = {},
): Written =>
  objective(name, faction, [which(done, when, { ...AWAY, ...more })], [each(4, when, `Markers ${done}`, said(done))], {
    summary,
  });

export const shadowOperations: Written[] = [
  objective(
    'Raise the Banners High',
    undefined,
    [markerAction('banners', TURN, 'On which markers did you raise a banner this turn?', { lostToOpponent: true })],
    [each(1, ['command', END], 'Banners standing', markers({ in: 'banners' }))],
    {
      summary:
        'Infantry at markers that you control, done by the end of the turn. A banner falls if the enemy holds its marker when any turn starts.',
    },
  ),
  objective(
    'Retrieve Nephilim Data',
    undefined,
    [choices('data-retrieved', TURN, 'In which table quarter did you retrieve data?', QUARTERS, { ...ONCE, ...ONE })],
    [tally({ 2: 4, 3: 8, 4: 12 }, END, 'Quarters with data retrieved', inBattle('data-retrieved'))],
    {
      summary:
        'One Infantry or Biker unit, over 6" inside a quarter. It succeeds at the end of the turn if a D6, less 1 for Troops, is no more than its models.',
    },
  ),
  objective(
    'Sacred Grounds',
    'adepta-sororitas',
    [which('consecrated', NEXT_TURN)],
    homeAndAway('consecrated', NEXT_TURN, 'wholly-your-zone', 5),
    {
      summary:
        'Sororitas Infantry or Priests at markers that you control, done by your next turn. The marker becomes Inspiring.',
    },
  ),
  objective(
    'Special Orders',
    'astra-militarum',
    [which('expunged', TURN, { ...AWAY, ...ONE })],
    [tally({ 1: 2, 2: 5, 3: 10, 4: 15 }, END, 'Markers expunged', inBattle('expunged'))],
    {
      summary:
        'One Infantry unit within 12" of an Officer, at a marker that you control outside your zone. Each success gains 1 CP on a 6.',
    },
  ),
  objective(
    'Cripple Stronghold',
    'deathwatch',
    [
      markerList(
        'stronghold',
        'setup',
        'Which marker outside your deployment zone is the stronghold that the Deathwatch seek?',
        { ...ONE, required: true, byOpponent: true, outside: ['enemy-zone'] },
      ),
      markerList('crippled', TURN, 'Which marker did you complete Cripple Stronghold on this turn?', {
        ...ONE,
        within: 'stronghold',
      }),
    ],
    [each(4, TURN, 'The stronghold crippled', said('crippled'))],
    { summary: 'One Infantry unit at the stronghold while you control it. Each success costs the enemy 1 CP on a 6.' },
  ),
  objective(
    'Bolster Barricades',
    'imperial-fists',
    [which('barricaded', NEXT_TURN, ONE)],
    [
      each(1, NEXT_TURN, 'Markers barricaded in your zone', markers({ now: 'barricaded', area: 'your-zone' })),
      each(4, NEXT_TURN, 'Markers barricaded in no man’s land', markers({ now: 'barricaded', area: 'no-mans-land' })),
    ],
    {
      summary:
        'One Core Infantry unit at a marker that you control, done by your next turn. Your Infantry wholly within 6" then have Light and Heavy Cover.',
    },
  ),
  objective(
    'Renew the Oaths',
    'imperial-knights',
    [
      choice('oaths-renewed', TURN, 'Which Knight renewed its oaths this turn?', {
        none: 'None',
        armiger: 'One that is not Titanic',
        'armiger-character': 'A Character that is not Titanic',
        titanic: 'A Titanic one',
        'titanic-character': 'A Titanic Character',
      }),
    ],
    [
      met(3, TURN, 'Oaths renewed', said('oaths-renewed', 'armiger')),
      met(4, TURN, 'Oaths renewed by a Character or a Titanic Knight', {
        any: [said('oaths-renewed', 'armiger-character'), said('oaths-renewed', 'titanic')],
      }),
      met(5, TURN, 'Oaths renewed by a Titanic Character', said('oaths-renewed', 'titanic-character')),
    ],
    { summary: 'One Knight within 6" of the centre. Each success gains 1 Honour point on a 4+.' },
  ),
  objective(
    'Secure or Sabotage',
    'raven-guard',
    [
      markerAction('explosives', TURN, 'On which markers did you plant explosives this turn?', {
        clearedBy: 'detonated',
      }),
      markerList('detonated', 'any-turn-end', 'Which markers in enemy hands did you blow up?', {
        within: 'explosives',
      }),
    ],
    [each(3, END, 'Markers still mined', markers({ in: 'explosives' }))],
    {
      summary:
        'Core Infantry at markers that you control. In a later turn you may blow up one that the enemy holds: 3 mortal wounds to each unit in range on a 2+.',
    },
  ),
  fourEach(
    'We March for Macragge',
    'ultramarines',
    'claimed',
    'Core Infantry at markers that you control outside your zone, done by your next turn.',
  ),
  objective(
    'Infiltrate and Subvert',
    'alpha-legion',
    [
      choice(
        'subversion',
        'command',
        'Did a unit complete Subvert, and where?',
        { none: 'No', near: 'Near the enemy’s deployment zone', inside: 'Wholly inside it' },
        ACTION,
      ),
      markerAction('subverted', 'command', 'Which marker did that unit subvert, if any?', {
        ...ONE,
        deniesControl: true,
      }),
    ],
    [
      met(3, 'command', 'Subvert completed', said('subversion', 'near')),
      met(4, 'command', 'Subvert completed in the enemy’s zone', said('subversion', 'inside')),
    ],
    {
      asks: ['subverted'],
      summary:
        'One Infantry unit, not a Character, wholly within 6" of the enemy’s zone until your next Command phase ends. On a 3+, or a 5+ for Cultists, the enemy can never again control a marker in range or perform actions at it.',
    },
  ),
  objective(
    'Despoil Dominions',
    'black-legion',
    [which('despoiled', NEXT_TURN, ONE)],
    homeAndAway('despoiled', NEXT_TURN, 'wholly-your-zone', 4),
    {
      summary:
        'One Infantry or Biker unit at a marker with no enemy in range, done by your next turn. Enemy actions there then fail on a 4+.',
    },
  ),
  fourEach(
    'Despoilers of Reality',
    'chaos-daemons',
    'corrupted',
    'Daemon Infantry other than Heretic Astartes, at markers that you control outside your zone, done by your next turn.',
  ),
  objective(
    'Storm of Darkness',
    'chaos-knights',
    [which('cursed', TURN, { ...ONE, rounds: [2, 3, 4, 5] })],
    [each(3, TURN, 'Markers cursed', said('cursed'))],
    {
      summary:
        'One Knight at a marker with no enemy in range, from the end of your Morale phase to the end of your next Psychic phase. Units within 6" that are not Chaos then lose 1 Leadership.',
    },
  ),
  objective(
    'Spread the Sickness',
    'death-guard',
    [which('contaminated', TURN, ONE)],
    homeAndAway('contaminated', TURN, 'your-zone', 4, 3),
    {
      summary: 'One Infantry unit at a marker that you control. Without Objective Secured it needs a 4+.',
    },
  ),
  objective(
    'Masters of Demolition',
    'iron-warriors',
    [
      choices(
        'demolished',
        TURN,
        'Which site did you demolish this turn?',
        {
          near: 'The one within 6" of the enemy’s zone',
          first: 'Another',
          second: 'A second other',
          third: 'A third other',
        },
        { ...ONCE, ...ONE, limit: 3 },
      ),
    ],
    [
      each(4, END, 'Sites demolished', inBattle('demolished')),
      met(3, END, 'One of them by the enemy’s zone', { fact: 'demolished', is: 'near', over: 'battle' }),
    ],
    {
      summary:
        'The opponent sets three sites, 9" apart and 6" from table edges, at most one within 6" of their zone. One Infantry unit, not a Character, starts at a site with no enemy in range.',
    },
  ),
  objective(
    'Raid and Reave',
    'red-corsairs',
    [
      which('raided', NEXT_TURN),
      count('spoils', END, 12, 'How many of your units carry spoils?', { limit: inBattle('raided') }),
      count('spoils-home', END, 12, 'How many of those are wholly in your deployment zone, on foot or aboard?', {
        limit: said('spoils'),
      }),
    ],
    [
      each(1, NEXT_TURN, 'Markers raided in your zone', markers({ now: 'raided', area: 'wholly-your-zone' })),
      each(3, NEXT_TURN, 'Markers raided in the enemy’s zone', markers({ now: 'raided', area: 'wholly-enemy-zone' })),
      each(
        2,
        NEXT_TURN,
        'Markers raided elsewhere',
        markers({ now: 'raided', outside: ['wholly-your-zone', 'wholly-enemy-zone'] }),
      ),
      each(1, END, 'Units carrying spoils', said('spoils')),
      each(1, END, 'Of those, safely home', said('spoils-home')),
    ],
    { summary: 'Infantry or Bikers at markers with no enemy in range, done by your next turn.' },
  ),
  fourEach(
    'Burn Empires',
    'thousand-sons',
    'burned',
    'Infantry other than Characters at markers that you control outside your zone, done by your next turn.',
  ),
  objective(
    'For the Dark Gods',
    'chaos-space-marines',
    [
      choices('dedicated', BEFORE_THE_END, 'Which table quarter have you just dedicated?', QUARTERS, {
        ...ONCE,
        ...ONE,
      }),
    ],
    [tally({ 1: 2, 2: 5, 3: 9, 4: 14 }, END, 'Quarters dedicated', inBattle('dedicated'))],
    {
      summary:
        'One Infantry or Biker unit within 3" of a quarter’s centre, done this turn with Objective Secured or else by your next. Units there gain 2 Leadership unless they serve another god.',
    },
  ),
  objective(
    'Exalt the Dark Gods',
    'word-bearers',
    [flag('exalted', BEFORE_THE_END, 'Have you just completed Exalt the Dark Gods?', ACTION)],
    [tally({ 1: 2, 2: 5, 3: 9, 4: 15 }, END, 'Rituals completed', inBattle('exalted'))],
    {
      summary:
        'One Infantry unit wholly within 6" of the centre, with no enemy wholly there. An Icon, Dark Apostle or Master of Possession finishes this turn; others by your next.',
    },
  ),
  objective(
    'Scout the Enemy',
    'asuryani',
    [
      choices(
        'scouted',
        THIS_OR_NEXT_TURN,
        'Where has a unit just finished scouting?',
        { near: 'Not wholly in the enemy’s deployment zone', inside: 'Wholly inside it' },
        { ...ACTION, ...ONE },
      ),
    ],
    [
      met(2, THIS_OR_NEXT_TURN, 'Scouted', said('scouted', 'near')),
      met(4, THIS_OR_NEXT_TURN, 'Scouted in the enemy’s zone', said('scouted', 'inside')),
    ],
    { summary: 'One unit over 6" from your zone. Rangers finish this turn; others by your next.' },
  ),
  objective(
    'Sabotage Critical Location',
    'genestealer-cults',
    [count('sabotaged', TURN, 2, 'How many critical locations did you sabotage this turn?', { limit: 2 })],
    [perRound([0, 9, 7, 6, 4], TURN, 'Locations sabotaged', said('sabotaged'))],
    {
      summary:
        'The opponent sets two locations, over 9" from table edges and each other. Infantry or Bikers that control one sabotage it; the only Character that can is a Reductus Saboteur.',
    },
  ),
  objective(
    'Prospects of Wealth',
    'leagues-of-votann',
    [
      which('prospected', TURN, { ...AWAY, ...ONE }),
      markerList('rich-deposits', TURN, 'Which prospected marker has just proved rich?', {
        ...ONE,
        once: true,
        within: 'prospected',
      }),
    ],
    [
      each(3, TURN, 'Markers prospected', said('prospected')),
      met(3, END, 'Rich Deposits held', held({ in: 'rich-deposits' })),
    ],
    {
      summary:
        'One Infantry or Biker unit at a marker outside your zone with no enemy in range. It is rich on a 6, or a 5+ with a Scanner.',
    },
  ),
  fourEach(
    'Ancient Machineries',
    'necrons',
    'awakened',
    'One Core or Canoptek unit at a marker that you control outside your zone, done this turn with Objective Secured or else by your next.',
    THIS_OR_NEXT_TURN,
    ONE,
  ),
  objective(
    'Get da Good Bitz',
    'orks',
    [which('looted', THIS_OR_NEXT_TURN, { area: 'no-mans-land', once: false })],
    [each(3, THIS_OR_NEXT_TURN, 'Markers looted', said('looted'))],
    {
      caps: { round: 5 },
      summary:
        'Core units at markers that you control in no man’s land. Lootas and Gretchin finish this turn; others by your next.',
    },
  ),
  objective(
    'Aerospace Targeting Relays',
    'tau-empire',
    [
      choices(
        'relays',
        THIS_OR_NEXT_TURN,
        'At which table edges have you just installed a relay?',
        { top: 'Top', right: 'Right', bottom: 'Bottom', left: 'Left' },
        ONCE,
      ),
    ],
    [tally({ 1: 2, 2: 6, 3: 9, 4: 15 }, END, 'Relays installed', inBattle('relays'))],
    {
      summary:
        'Infantry within 6" of the middle of a table edge. Fire Warrior Teams finish this turn; others by your next.',
    },
  ),
  objective(
    'Spore Nodes',
    'tyranids',
    [flag('spore-node', TURN, 'Did you seed a Spore Node this turn?', { rounds: [2, 3, 4, 5] })],
    [each(4, TURN, 'A node seeded', said('spore-node'))],
    {
      summary: 'From round 2, one Troops unit within 6" of the enemy’s zone and over 6" from other nodes.',
    },
  ),
];
