import type { Measure } from '../../pack/measure';
import type { Rule } from '../../pack/objective';
import { ALLIES, ATTACK, choice, count, each, flag, killed, markerList, said, tag } from './forms';

export const ON_MARKER = tag('on-marker', 'Did it start this turn within range of an objective marker?');

export const ALLIED_MARKERS = markerList(
  'allied-markers',
  ['command', 'any-turn-end', 'battle-end'],
  'Which of your markers have only Agents or Unaligned units in range?',
  { armyHas: ALLIES },
);

export const ZONE_CLEAR = flag(
  'zone-clear',
  ['turn-start', 'turn-end'],
  'Is no enemy unit, Aircraft aside, wholly inside your deployment zone?',
);

export const PHILOSOPHY = choice(
  'philosophy',
  'setup',
  'Which Tactical Philosophy do you follow?',
  { montka: 'Mont’ka', kauyon: 'Kauyon' },
  { required: true },
);

export const byPhilosophy = (rule: Rule): Rule[] => [
  { ...rule, only: { fact: 'philosophy', is: 'montka' }, rounds: [1, 2, 3] },
  { ...rule, only: { fact: 'philosophy', is: 'kauyon' }, rounds: [3, 4, 5] },
];

export const MORALE_FAILURES = count(
  'morale-failures',
  'any-turn-end',
  40,
  'How many enemy units failed a Morale test this turn?',
);

export const TERROR_ROLL = tag('terror-roll', 'Did your 2D6 equal or beat the Leadership of its last model?');

export const WARLORD_FACTS = [
  flag('warlord-wounded', 'round-end', 'Did your Warlord wound a Character, Monster or Vehicle in melee this round?'),
  flag(
    'warlord-forward',
    'round-end',
    'Is your Warlord in range of a marker that you control outside your deployment zone?',
  ),
];

const fiveModels: Measure = { atLeast: [killed({ ...ATTACK, count: 'models' }, 'Warlord'), 5] };
const mauled = killed(
  { cause: ['melee'], count: 'records', keywords: { any: ['Character', 'Monster', 'Vehicle'] } },
  'Warlord',
);

export const WARLORD_DEEDS = each(
  2,
  'round-end',
  'Warlord’s deeds: big game wounded in melee, five models slain, a unit destroyed, a forward marker held',
  { met: [{ any: [said('warlord-wounded'), mauled] }, fiveModels, killed(ATTACK, 'Warlord'), said('warlord-forward')] },
  { max: 5 },
);
