import { Type } from '@sinclair/typebox';
import { exact, label, listOf, whole } from '@warledger/rules';
import { digest, event, id, time, type EventOf } from '../event';
import { fixtureEvents } from './fixture-events';
import { competitionId, deadline, fixtureId, forceId, forces, pod, seasonId, versus } from './parts';
import { CompetitionFormat, CompetitionName, CompetitionTerms, PAIRING_LIMITS, PairingSeed } from './terms';

const PAIRINGS_TOLD = 12;

const competition = { competitionId, seasonId, competition: CompetitionName };
const round = { ...competition, roundId: id('the round'), title: label('"Round 3", "Final" and the like.') };
const entrant = { forceId, pod: Type.Optional(pod) };
const memberId = id('the member');

const programmeEvents = {
  ...fixtureEvents,
  CompetitionOpened: event(
    'An organiser set up a Swiss, pods, a knockout or a ladder within a season.',
    {
      competitionId,
      seasonId,
      terms: CompetitionTerms,
      entrants: listOf(exact(entrant, 'An entrant.'), 'The best seed first.', PAIRING_LIMITS.entrants),
      open: Type.Boolean({ description: 'Forces that join the season later are paired too.' }),
      seed: PairingSeed,
    },
    ({ terms }) => `${terms.name} was set up.`,
  ),
  CompetitionChanged: event(
    "A competition's terms changed, for what happens from now on.",
    { competitionId, seasonId, terms: CompetitionTerms },
    ({ terms }) => `The terms of ${terms.name} changed.`,
  ),
  CompetitionCancelled: event(
    'A competition that had no fixtures was removed.',
    competition,
    (data) => `${data.competition} was cancelled.`,
  ),
  CompetitionEntered: event(
    'A force joined a competition late, as its lowest seed.',
    { ...competition, ...entrant },
    (data, names) => `${names.force(data.forceId)} entered ${data.competition}.`,
  ),
  RoundPublished: event(
    "A round's pairings were published. No correction of a result ever changes them.",
    {
      ...round,
      format: CompetitionFormat,
      number: whole("The round's number.", 1),
      startsAt: time('When it began.'),
      deadline,
      seed: PairingSeed,
      adjusted: Type.Boolean({ description: 'The pairings differ from those that the seed gives.' }),
      fixtures: listOf(
        exact(
          { fixtureId, table: whole('Its table, or its place in a bracket.', 1), pod: Type.Optional(pod), forces },
          'A fixture.',
        ),
        'The pairings.',
        PAIRING_LIMITS.entrants,
      ),
    },
    ({ competition: name, title, fixtures }, names) => {
      const told = fixtures
        .slice(0, PAIRINGS_TOLD)
        .map((each) => `${versus(each.forces, names)}${each.forces.length === 1 ? ' has a bye' : ''}`);
      const more = fixtures.length - told.length;
      return `${name}, ${title}: ${told.join('; ')}${more > 0 ? `; and ${more} more` : ''}.`;
    },
  ),
  RoundWithdrawn: event(
    'An organiser took back the latest round before any of it was played.',
    { ...round, fixtureIds: listOf(fixtureId, 'Its fixtures, which are gone.', PAIRING_LIMITS.entrants) },
    (data) => `${data.competition}, ${data.title}: the pairings were withdrawn.`,
  ),
};
export type ProgrammeEvent = EventOf<typeof programmeEvents>;

export const ClubName = Type.String({
  maxLength: 80,
  pattern: '\\S',
  description: "The club's name.",
  expected: 'a name of at most 80 characters',
});

export const pairingEvents = {
  ...programmeEvents,
  ClubChosen: event(
    "A player's club was set or cleared. Swiss can keep the players of one club apart.",
    { memberId, club: Type.Optional(ClubName) },
    ({ club }) => (club ? `A player now plays for ${club}.` : 'A player no longer plays for a club.'),
  ),
  CalendarAddressIssued: event(
    'A member made a secret address for fixture calendars, which replaces any earlier one.',
    { memberId, secretDigest: digest("the address's secret") },
    () => 'A player made a calendar address.',
  ),
  CalendarAddressRevoked: event(
    "A member's secret calendar address no longer works.",
    { memberId },
    () => 'A player revoked a calendar address.',
  ),
};
