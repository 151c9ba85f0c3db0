import type { BattleScore, CompetitionTerms, EventData, FixtureStatus, ForfeitCause } from '@warledger/contracts';
import type { Meeting } from '@warledger/rules/pairing';

export interface Fixture extends Meeting {
  readonly fixtureId: string;
  readonly competitionId: string;
  readonly roundId?: string;
  readonly status: FixtureStatus;
  readonly deadline: string;
  /** How many times it has changed. */
  readonly revision: number;
  readonly overdue?: boolean;
  readonly battleId?: string;
  readonly forfeitedBy?: ForfeitCause;
  readonly walkover?: BattleScore;
  /** Its place among the season's results, which a ladder follows. */
  readonly settled?: number;
  /** The battle that reopened it, which settles it again if a ruling brings the result back. */
  readonly lapsed?: { readonly battleId: string; readonly settled?: number };
  /** Battles that an organiser took off it. */
  readonly unlinked: readonly string[];
  readonly startsAt: string;
  /** The month in which a ladder's challenge counts. */
  readonly month?: string;
}

export type Round = Pick<EventData<'RoundPublished'>, 'roundId' | 'number' | 'title' | 'deadline' | 'seed'> & {
  readonly adjusted: boolean;
  readonly fixtures: readonly Fixture[];
};

export interface Competition extends Omit<EventData<'CompetitionOpened'>, 'seed'> {
  readonly rounds: readonly Round[];
  readonly challenges: readonly Fixture[];
}

/** A season's competitions. They share a stream so that a battle can never settle two fixtures. */
export interface Programme {
  readonly competitions: readonly Competition[];
  readonly settlements: number;
}

export const NO_PROGRAMME: Programme = { competitions: [], settlements: 0 };

export function fixturesOf({ rounds, challenges }: Competition): readonly Fixture[] {
  return challenges.concat(...rounds.map(({ fixtures }) => fixtures));
}

export function allFixtures({ competitions }: Programme): readonly Fixture[] {
  return ([] as Fixture[]).concat(...competitions.map(fixturesOf));
}

export function competitionIn({ competitions }: Programme, competitionId: string): Competition | undefined {
  return competitions.find((each) => each.competitionId === competitionId);
}

/** A fixture with the competition that it belongs to. */
export interface Placed {
  readonly competition: Competition;
  readonly fixture: Fixture;
}

export function placedWhere({ competitions }: Programme, matches: (fixture: Fixture) => boolean): Placed[] {
  return competitions.flatMap((competition) =>
    fixturesOf(competition)
      .filter(matches)
      .map((fixture) => ({ competition, fixture })),
  );
}

export function seedsOf({ entrants }: Competition): string[] {
  return entrants.map(({ forceId }) => forceId);
}

export function podsIn({ entrants }: Pick<Competition, 'entrants'>): string[][] {
  const pods: string[][] = [];
  for (const { forceId, pod = 1 } of entrants) (pods[pod - 1] ??= []).push(forceId);
  return pods;
}

export function meetingsOf({ rounds }: Competition): (readonly Fixture[])[] {
  return rounds.map(({ fixtures }) => fixtures);
}

export function isUnfinished({ status }: Fixture): boolean {
  return status === 'open' || status === 'reported';
}

/** What a format's own terms are unless an organiser states them. */
export const USUAL_TERMS = {
  swiss: { avoid: [] },
  pods: { moves: 2 },
  knockout: { draws: 'higher-seed' },
  ladder: { reach: 5, challengesPerMonth: 2, challengeDays: 14 },
} satisfies Record<CompetitionTerms['format'], Partial<CompetitionTerms>>;
