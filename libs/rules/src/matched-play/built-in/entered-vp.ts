import type { Fact } from '../pack/fact';
import type { Objective, Rule } from '../pack/objective';
import type { MissionPack } from '../pack/pack';

const entered = (fact: string, text: string, more: Partial<Rule> = {}): Rule => ({
  text,
  when: ['round'],
  count: { fact },
  points: 1,
  ...more,
});

const SECRET = 'secret-mission';

const primary: Objective = {
  id: 'primary',
  name: 'Primary mission',
  rules: [entered('primary-vp', 'Primary mission')],
};

const cards: Objective = {
  id: 'secondary-cards',
  name: 'Secondary missions',
  rules: [
    entered('fixed-vp', 'Fixed card', { only: { fact: 'secondary-mode', is: 'fixed' }, maxPerCard: 20 }),
    entered('tactical-vp', 'Tactical card', { only: { fact: 'secondary-mode', is: 'tactical' } }),
  ],
};

const byRound = { asked: ['round'], max: 50 } satisfies Partial<Fact>;

const facts: Fact[] = [
  {
    id: 'secondary-mode',
    question: 'Are your secondary missions Fixed or Tactical?',
    type: 'choice',
    asked: ['setup'],
    options: [
      { id: 'fixed', name: 'Fixed' },
      { id: 'tactical', name: 'Tactical' },
    ],
    required: true,
    secret: true,
  },
  { id: 'primary-vp', question: 'How many VP did your primary mission score this round?', type: 'count', ...byRound },
  { id: 'fixed-vp', question: 'What did each Fixed card score this round?', type: 'cards', ...byRound, mostCards: 2 },
  {
    id: 'tactical-vp',
    question: 'What did each Tactical card score this round?',
    type: 'cards',
    ...byRound,
    mostCards: 40,
  },
];

export const matched10e: MissionPack = {
  id: 'matched-10e',
  version: 1,
  name: 'Matched play (10th edition)',
  notes: [
    'Choose the deck in place of a mission. A limit on primary VP in a round is on each card, and is not applied.',
  ],
  rounds: 5,
  caps: { primary: 50, secondary: 40, objectives: 90, total: 100 },
  battleReady: 10,
  missions: [
    { id: 'leviathan', name: 'Leviathan', primaries: ['primary', 'gambit'], notes: ['Its caps are unconfirmed.'] },
    { id: 'pariah-nexus', name: 'Pariah Nexus', primaries: ['primary-or-secret'] },
    { id: 'chapter-approved-2025', name: 'Chapter Approved 2025–26', primaries: ['primary'], extras: ['challenger'] },
  ],
  primaries: [
    primary,
    {
      id: 'gambit',
      name: 'Gambit',
      unconfirmed: 'Its 30 VP, which count towards the primary cap.',
      rules: [{ text: 'Gambit completed', when: ['battle-end'], if: { fact: 'gambit' }, points: 30 }],
    },
    {
      id: 'primary-or-secret',
      name: 'Primary mission',
      summary: 'Taking a Secret Mission caps the primary card at 20 VP.',
      rules: [
        entered('primary-vp', 'Primary mission', { only: { fact: SECRET, not: true } }),
        entered('primary-vp', 'Primary mission', { only: { fact: SECRET }, maxPerBattle: 20 }),
        entered('secret-vp', 'Secret Mission', { only: { fact: SECRET }, when: ['battle-end'] }),
      ],
    },
  ],
  secondaries: [cards],
  extras: [
    {
      id: 'challenger',
      name: 'Challenger cards',
      summary: 'For a player who is 6 or more VP behind at the start of a round.',
      unconfirmed: 'Who draws a card, and the cap of 12.',
      rules: [entered('challenger-vp', 'Challenger card', { rounds: [2, 3, 4, 5] })],
      caps: { battle: 12 },
    },
  ],
  facts: [
    ...facts,
    { id: 'gambit', question: 'Did you complete a Gambit?', type: 'flag', asked: ['battle-end'] },
    {
      id: SECRET,
      question: 'Do you take a Secret Mission?',
      type: 'flag',
      asked: ['round-end'],
      rounds: [3],
      notAhead: true,
    },
    {
      id: 'secret-vp',
      question: 'How many VP did your Secret Mission score?',
      type: 'count',
      asked: ['battle-end'],
      max: 50,
    },
    {
      id: 'challenger-vp',
      question: 'How many VP did a Challenger card score this round?',
      type: 'count',
      ...byRound,
      max: 12,
    },
  ],
};

export const matched11e: MissionPack = {
  id: 'matched-11e',
  version: 1,
  name: 'Matched play (11th edition)',
  rounds: 5,
  caps: { primary: 45, primaryPerRound: 15, secondary: 45, secondaryPerRound: 15, total: 100 },
  battleReady: 10,
  missions: [
    {
      id: 'event-companion',
      name: 'Event Companion',
      primaries: ['primary'],
      notes: ['Each player has their own primary mission.'],
    },
  ],
  primaries: [primary],
  secondaries: [cards],
  facts,
};

/** For Crusade battles, and any other mission whose players work out their own VP. */
export const openScorecard: MissionPack = {
  id: 'open-scorecard',
  version: 1,
  name: 'Open scorecard (VP by round)',
  rounds: 5,
  caps: {},
  missions: [{ id: 'any', name: 'Any mission', primaries: ['mission'] }],
  primaries: [
    {
      id: 'mission',
      name: 'Mission',
      rules: [
        entered('round-vp', 'Scored in the round'),
        entered('final-vp', 'Scored at the end', { when: ['battle-end'] }),
      ],
    },
  ],
  facts: [
    { id: 'round-vp', question: 'How many VP did you score this round?', type: 'count', asked: ['round'], max: 200 },
    {
      id: 'final-vp',
      question: 'How many VP did you score at the end of the battle?',
      type: 'count',
      asked: ['battle-end'],
      max: 200,
    },
  ],
};
