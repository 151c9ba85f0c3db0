import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { api, reads } from '../api/api';
import { usePages, type Pages } from '../api/pages';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';

export type Season = Schemas['Season'];
export type Entry = Schemas['Entry'];
export type Terms = Schemas['ListTerms'];
export type List = NonNullable<Entry['list']>;

export const KINDS: Readonly<Record<Season['kind'], string>> = { crusade: 'Crusade', 'matched-play': 'Matched play' };

export function useTerms(season: string): UseQueryResult<Terms, unknown> {
  const params = { path: { league: useLeague().id }, query: { season, at: useMoment() } };
  return reads.useQuery('get', '/api/v1/leagues/{league}/entries/terms', { params });
}

export function useEntries(filter: { season: string; member?: string; status?: Entry['status'] }): Pages<Entry> {
  const league = useLeague().id;
  const at = useMoment();
  return usePages(['entries', league, filter, at], async (after: number | undefined) => {
    const params = { path: { league }, query: { ...filter, at, after, limit: 50 } };
    const { entries, next } = await api.get('/api/v1/leagues/{league}/entries', { params });
    return [entries, next];
  });
}

export function useResults(seasonId: string): UseQueryResult<Schemas['SeasonResults'], unknown> {
  const params = { path: { league: useLeague().id, seasonId }, query: { at: useMoment() } };
  const steady = { placeholderData: keepPreviousData };
  return reads.useQuery('get', '/api/v1/leagues/{league}/season-results/{seasonId}', { params }, steady);
}
