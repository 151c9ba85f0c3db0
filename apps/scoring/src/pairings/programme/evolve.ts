import type { EventData, EventNamed, ProgrammeEvent } from '@warledger/contracts';
import type { Competition, Fixture, Programme } from './state';

export type Happening = ProgrammeEvent | EventNamed<'WalkoverScored'>;

const FRESH = { revision: 0, unlinked: [] };

function idsOf(forces: readonly { readonly forceId: string }[]): string[] {
  return forces.map(({ forceId }) => forceId);
}

function withCompetition(state: Programme, id: string, change: (old: Competition) => Partial<Competition>): Programme {
  const competitions = state.competitions.map((each) =>
    each.competitionId === id ? { ...each, ...change(each) } : each,
  );
  return { ...state, competitions };
}

/** Looks in the latest round first, and copies only the round that it changes. */
function withFixture(state: Programme, fixtureId: string, change: (old: Fixture) => Fixture): Programme {
  const changed = (fixtures: readonly Fixture[]): Fixture[] | undefined => {
    const index = fixtures.findLastIndex((each) => each.fixtureId === fixtureId);
    const old = fixtures[index];
    return old && fixtures.with(index, { ...change(old), revision: old.revision + 1 });
  };
  for (const { competitionId, rounds, challenges: old } of state.competitions.toReversed()) {
    const challenges = changed(old);
    if (challenges) return withCompetition(state, competitionId, () => ({ challenges }));
    for (const round of rounds.toReversed()) {
      const fixtures = changed(round.fixtures);
      if (!fixtures) continue;
      return withCompetition(state, competitionId, () => ({
        rounds: rounds.with(round.number - 1, { ...round, fixtures }),
      }));
    }
  }
  return state;
}

function unsettled({ result, battleId, forfeitedBy, overdue, settled, ...fixture }: Fixture): Fixture {
  return fixture;
}

function published(old: Competition, data: EventData<'RoundPublished'>): Partial<Competition> {
  const { competitionId, roundId, number, title, startsAt, deadline, seed, adjusted } = data;
  const fixtures = data.fixtures.map(({ forces, ...place }): Fixture => {
    const common = { ...FRESH, ...place, competitionId, roundId, startsAt, deadline, forceIds: idsOf(forces) };
    if (forces.length > 1) return { ...common, status: 'open' };
    const result = forces.map(({ forceId }) => ({ forceId, outcome: 'win' as const, vp: old.terms.walkoverVp }));
    return { ...common, status: 'bye', result };
  });
  const known = new Set(idsOf(old.entrants));
  const newcomers = data.fixtures.flatMap(({ forces }) => forces).filter(({ forceId }) => !known.has(forceId));
  return {
    entrants: [...old.entrants, ...newcomers],
    rounds: [...old.rounds, { roundId, number, title, deadline, seed, adjusted, fixtures }],
  };
}

function extended(old: Competition, data: EventData<'FixturesExtended'>): Partial<Competition> {
  const { roundId, deadline } = data;
  const named = new Set(data.fixtureIds);
  const extend = (fixture: Fixture): Fixture =>
    named.has(fixture.fixtureId) ? { ...fixture, deadline, overdue: false, revision: fixture.revision + 1 } : fixture;
  return {
    challenges: old.challenges.map(extend),
    rounds: old.rounds.map((round) => ({
      ...round,
      ...(round.roundId === roundId && { deadline }),
      fixtures: round.fixtures.map(extend),
    })),
  };
}

function reopened(old: Fixture, { reason, battleId, deadline }: EventData<'FixtureReopened'>): Fixture {
  const { lapsed, ...fixture } = { ...unsettled(old), status: 'open' as const, deadline };
  if (battleId === undefined) return { ...fixture, ...(lapsed && { lapsed }) };
  return reason === 'unlinked'
    ? { ...fixture, unlinked: [...old.unlinked, battleId] }
    : { ...fixture, lapsed: { battleId, settled: old.settled } };
}

export function evolve(state: Programme, { type, data }: Happening): Programme {
  const next = { ...state, settlements: state.settlements + 1 };
  switch (type) {
    case 'CompetitionOpened': {
      const { seed, ...competition } = data;
      return { ...state, competitions: [...state.competitions, { ...competition, rounds: [], challenges: [] }] };
    }
    case 'CompetitionChanged':
      return withCompetition(state, data.competitionId, () => ({ terms: data.terms }));
    case 'CompetitionCancelled':
      return { ...state, competitions: state.competitions.filter((each) => each.competitionId !== data.competitionId) };
    case 'CompetitionEntered':
      return withCompetition(state, data.competitionId, ({ entrants }) => ({
        entrants: [...entrants, { forceId: data.forceId, pod: data.pod }],
      }));
    case 'RoundPublished':
      return withCompetition(state, data.competitionId, (old) => published(old, data));
    case 'RoundWithdrawn':
      return withCompetition(state, data.competitionId, ({ rounds }) => ({ rounds: rounds.slice(0, -1) }));
    case 'LadderChallengeMade': {
      const { fixtureId, competitionId, startsAt, deadline, month } = data;
      const fixture = { ...FRESH, fixtureId, competitionId, startsAt, deadline, month, forceIds: idsOf(data.forces) };
      return withCompetition(state, competitionId, ({ challenges }) => ({
        challenges: [...challenges, { ...fixture, table: 1, status: 'open' }],
      }));
    }
    case 'LadderChallengeWithdrawn':
      return withCompetition(state, data.competitionId, ({ challenges }) => ({
        challenges: challenges.filter(({ fixtureId }) => fixtureId !== data.fixtureId),
      }));
    case 'FixturesExtended':
      return withCompetition(state, data.competitionId, (old) => extended(old, data));
    case 'FixtureReported':
      return withFixture(state, data.fixtureId, (old) => ({
        ...unsettled(old),
        status: 'reported',
        battleId: data.battleId,
      }));
    case 'FixturePlayed':
      return withFixture(next, data.fixtureId, (old) => {
        const { battleId, result } = data;
        const before = [old, old.lapsed].find((each) => each?.battleId === battleId && each.settled !== undefined);
        return { ...unsettled(old), status: 'played', battleId, result, settled: before?.settled ?? next.settlements };
      });
    case 'FixtureForfeited':
      return withFixture(next, data.fixtureId, (old) => ({
        ...unsettled(old),
        status: 'forfeited',
        forfeitedBy: data.by,
        settled: next.settlements,
      }));
    case 'FixtureOverdue':
      return withFixture(state, data.fixtureId, (old) => ({ ...old, overdue: true }));
    case 'FixtureReopened':
      return withFixture(state, data.fixtureId, (old) => reopened(old, data));
    case 'WalkoverScored':
      return withFixture(state, data.fixtureId, (old) => ({
        ...old,
        walkover: data.score,
        result: data.score?.sides.map(({ forceId, outcome, vp }) => ({ forceId, outcome, vp })),
      }));
  }
}
