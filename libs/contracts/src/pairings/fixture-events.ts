import { Type } from '@sinclair/typebox';
import { exact, listOf, oneOf, whole } from '@warledger/rules';
import { event, id, time } from '../event';
import { competitionId, deadline, fixtureId, forceId, forces, seasonId, versus } from './parts';
import { CompetitionName, ForfeitCause, PAIRING_LIMITS } from './terms';

const fixture = { fixtureId, competitionId, seasonId, forces };
const battleId = id('the battle');

const REOPENED = {
  voided: 'its battle was voided',
  drawn: 'a draw must be replayed',
  unlinked: 'an organiser took its battle off it',
  'forfeit-reversed': 'the forfeit was taken back',
};

export const fixtureEvents = {
  LadderChallengeMade: event(
    'A force challenged one above it on a ladder, which makes a fixture. The challenger is named first.',
    {
      ...fixture,
      competition: CompetitionName,
      startsAt: time('When it was made.'),
      deadline,
      month: Type.String({ pattern: '^\\d{4}-\\d\\d$', description: "The month it counts in, in the league's zone." }),
    },
    ({ forces: sides, competition }, names) =>
      `${sides.map((side) => names.force(side.forceId)).join(' challenged ')} in ${competition}.`,
  ),
  LadderChallengeWithdrawn: event(
    'An unplayed challenge was called off. It does not count towards the month.',
    fixture,
    (data, names) => `The challenge ${versus(data.forces, names)} was called off.`,
  ),
  FixtureReported: event(
    "A fixture's result awaits confirmation, and its deadline can no longer forfeit it.",
    { ...fixture, battleId },
    (data, names) => `The fixture ${versus(data.forces, names)} awaits confirmation.`,
  ),
  FixturePlayed: event(
    'A confirmed battle settled a fixture. It is recorded again if a ruling changes the result.',
    {
      ...fixture,
      battleId,
      result: listOf(
        exact(
          { forceId, vp: whole('Its final score.'), outcome: oneOf(['win', 'draw', 'loss'], 'How it fared.') },
          "One force's result.",
        ),
        "Each force's result.",
        2,
      ),
    },
    ({ result }, names) =>
      `A fixture was settled: ${result.map((side) => `${names.force(side.forceId)} ${side.vp}`).join(', ')}.`,
  ),
  FixtureForfeited: event(
    'A fixture was settled without a game. WalkoverScored says what that is worth.',
    { ...fixture, losers: listOf(forceId, 'The force that forfeits, or both.', 2), by: ForfeitCause },
    ({ forces: sides, losers, by }, names) =>
      `${losers.map((loser) => names.force(loser)).join(' and ')} ${by === 'conceded' ? 'conceded' : 'forfeited'} ` +
      `the fixture ${versus(sides, names)}${by === 'deadline' ? ' at its deadline' : ''}.`,
  ),
  FixtureOverdue: event(
    "A fixture's deadline passed with no report, and it waits for an organiser.",
    fixture,
    (data, names) => `The fixture ${versus(data.forces, names)} is overdue.`,
  ),
  FixtureReopened: event(
    'A fixture is to be played after all.',
    {
      ...fixture,
      reason: oneOf(['voided', 'drawn', 'unlinked', 'forfeit-reversed'], 'Why.'),
      battleId: Type.Optional(id('the battle that no longer settles it')),
      deadline,
    },
    (data, names) => `The fixture ${versus(data.forces, names)} is open again: ${REOPENED[data.reason]}.`,
  ),
  FixturesExtended: event(
    'An organiser gave fixtures a later deadline.',
    {
      competitionId,
      seasonId,
      roundId: Type.Optional(id('the round, if its own deadline moved')),
      fixtureIds: listOf(fixtureId, 'The fixtures.', PAIRING_LIMITS.entrants),
      deadline,
    },
    ({ roundId }) => `An organiser extended the deadline of a ${roundId ? 'round' : 'fixture'}.`,
  ),
};
