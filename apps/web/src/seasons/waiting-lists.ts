import type { Schemas } from '@warledger/client';
import { api } from '../api/api';

export interface WaitingLists {
  readonly season: Schemas['Season'];
  readonly waiting: number;
  /** There are more than were counted. */
  readonly more: boolean;
}

/** For each open matched-play season, the lists that this organiser can read and has yet to approve. */
export function waitingLists(league: string, seasons: readonly Schemas['Season'][]): Promise<WaitingLists[]> {
  const open = seasons.filter(({ kind, closedAt }) => kind === 'matched-play' && !closedAt);
  return Promise.all(
    open.map(async (season) => {
      const params = { path: { league }, query: { season: season.seasonId, status: 'waiting' as const, limit: 50 } };
      const { entries, next } = await api.get('/api/v1/leagues/{league}/entries', { params });
      return { season, waiting: entries.filter(({ list }) => list).length, more: next !== undefined };
    }),
  );
}
