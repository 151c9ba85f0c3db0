import { Type, type Static } from '@sinclair/typebox';
import { flag, oneOf } from '@warledger/rules';
import { time } from '../event';
import { CompetitionTerms, ForfeitCause } from './terms';

const text = Type.String();
const optionalText = Type.Optional(text);
const count = Type.Integer();
const optionalCount = Type.Optional(count);
const force = { forceId: text, name: text, faction: text, memberId: text };

export const FixtureStatus = oneOf(['open', 'reported', 'played', 'forfeited', 'bye'], 'How far it has come.');
export type FixtureStatus = Static<typeof FixtureStatus>;

export const FixtureView = Type.Object(
  {
    fixtureId: text,
    seasonId: text,
    competitionId: text,
    competition: Type.String({ description: "The competition's name." }),
    roundId: Type.Optional(Type.String({ description: "A ladder's challenge has none." })),
    title: Type.String({ description: '"Round 3", "Final", "Challenge" and the like.' }),
    table: count,
    pod: optionalCount,
    deadline: time('When the result must have been reported.'),
    status: FixtureStatus,
    overdue: flag('It is open, and its deadline has passed.'),
    battleId: optionalText,
    forfeitedBy: Type.Optional(ForfeitCause),
    forces: Type.Array(
      Type.Object({
        ...force,
        outcome: Type.Optional(oneOf(['win', 'draw', 'loss'], 'How it fared.')),
        vp: optionalCount,
        seed: Type.Optional(Type.Integer({ description: 'In a knockout.' })),
        through: flag('It goes through, in a knockout.'),
      }),
    ),
  },
  { title: 'Fixture' },
);
export type FixtureView = Static<typeof FixtureView>;

export const CompetitionView = Type.Object(
  {
    competitionId: text,
    seasonId: text,
    ...CompetitionTerms.properties,
    entrants: count,
    pods: optionalCount,
    open: Type.Boolean({ description: 'Forces that join the season later are paired too.' }),
    rounds: Type.Array(
      Type.Object({
        roundId: text,
        number: count,
        title: text,
        deadline: time('When its results must have been reported.'),
        seed: text,
        adjusted: Type.Boolean({ description: 'The pairings differ from those that the seed gave.' }),
        fixtures: count,
        unfinished: count,
      }),
    ),
    champion: Type.Optional(Type.Object(force, { description: "The winner of a knockout's final." })),
  },
  { title: 'Competition' },
);
export type CompetitionView = Static<typeof CompetitionView>;

export const CompetitionRow = Type.Object(
  {
    ...force,
    rank: Type.Integer({ description: 'Within its pod, if it has one. Forces that are level share one.' }),
    pod: optionalCount,
    move: Type.Optional(oneOf(['up', 'down'], 'Where its place in the pod leads.')),
    wins: count,
    draws: count,
    losses: count,
    points: Type.Integer({ description: '2 for a win and 1 for a draw.' }),
    vp: count,
    vpAgainst: count,
    opponentsWins: Type.Number({ description: 'The mean wins of its distinct opponents, a draw being half a win.' }),
  },
  { title: 'CompetitionRow' },
);
export type CompetitionRow = Static<typeof CompetitionRow>;

export const SeedingPreview = Type.Object(
  { seed: text, entrants: Type.Array(Type.Object({ ...force, pod: optionalCount })) },
  { title: 'SeedingPreview' },
);
export type SeedingPreview = Static<typeof SeedingPreview>;

export const RoundPreview = Type.Object(
  {
    number: count,
    title: text,
    seed: text,
    unfinished: Type.Integer({ description: 'Earlier fixtures with no result. Swiss pairs them as draws.' }),
    pairings: Type.Array(
      Type.Object({
        table: count,
        pod: optionalCount,
        forces: Type.Array(Type.Object({ ...force, wins: count, draws: count, losses: count })),
        warnings: Type.Array(oneOf(['rematch', 'second-bye', 'same-club', 'same-alliance'], 'What speaks against it.')),
      }),
    ),
    leftOut: Type.Array(Type.Object({ ...force, attendance: text }), { description: 'On leave, or dropped out.' }),
  },
  { title: 'RoundPreview' },
);
export type RoundPreview = Static<typeof RoundPreview>;

export const LadderOptions = Type.Object(
  {
    onLadder: Type.Boolean(),
    challengesLeft: Type.Integer({ description: 'This month.' }),
    opponents: Type.Array(Type.Object({ ...force, rank: count }), { description: 'Whom it can challenge now.' }),
  },
  { title: 'LadderOptions' },
);
export type LadderOptions = Static<typeof LadderOptions>;
