import type { DomainEvent } from '@warledger/contracts';
import { put, type Projection } from '@warledger/ledger';

/** The season of each competition, round and fixture, and each season that has had a competition. */
export const programmeIndex: Projection<{ readonly seasonId: string }, DomainEvent> = {
  name: 'programme-index',
  version: 1,
  project({ type, data }) {
    switch (type) {
      case 'CompetitionOpened':
        return [data.seasonId, data.competitionId].map((id) => put(id, { seasonId: data.seasonId }));
      case 'RoundPublished':
        return [data.roundId, ...data.fixtures.map(({ fixtureId }) => fixtureId)].map((id) =>
          put(id, { seasonId: data.seasonId }),
        );
      case 'LadderChallengeMade':
        return [put(data.fixtureId, { seasonId: data.seasonId })];
      default:
        return [];
    }
  },
};
