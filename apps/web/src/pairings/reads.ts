import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { api } from '../api/api';
import { usePages, type Pages } from '../api/pages';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';

export type Competition = Schemas['Competition'];
export type Fixture = Schemas['Fixture'];

export interface FixtureFilter {
  readonly season?: string;
  readonly competition?: string;
  readonly round?: string;
  readonly force?: string;
  readonly member?: string;
  readonly status?: 'unfinished';
  readonly limit?: number;
}

export function useCompetitions(season: string): UseQueryResult<Competition[]> {
  const params = { path: { league: useLeague().id }, query: { season, at: useMoment() } };
  return useQuery({
    queryKey: ['competitions', params],
    queryFn: async () => (await api.get('/api/v1/leagues/{league}/competitions', { params })).competitions,
  });
}

export function useFixtures(filter: FixtureFilter): Pages<Fixture> {
  const path = { league: useLeague().id };
  const at = useMoment();
  return usePages(['fixtures', path, filter, at], async (after: string | undefined) => {
    const params = { path, query: { ...filter, at, after } };
    const { fixtures, next } = await api.get('/api/v1/leagues/{league}/fixtures', { params });
    return [fixtures, next];
  });
}

export interface NamedForce {
  readonly forceId: string;
  readonly name: string;
}

/** The reader's own forces in a season. */
export function useOwnForces(season: string): readonly NamedForce[] {
  const { id: league, me } = useLeague();
  const params = { path: { league }, query: { season, member: me?.memberId } };
  const { data = [] } = useQuery({
    queryKey: ['own-forces', params],
    queryFn: async () => (await api.get('/api/v1/leagues/{league}/forces', { params })).forces,
    enabled: me !== undefined,
  });
  return data;
}
