import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { api, reads } from '../api/api';
import { useLeague } from '../league/league';

export type Member = Schemas['Member'];

export const ROLES: Readonly<Record<Member['role'], string>> = {
  owner: 'Owner',
  organiser: 'Organiser',
  player: 'Player',
};

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

/** Those who are in the league now, by name. */
export function useMembers(): UseQueryResult<Member[], unknown> {
  return reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/members',
    { params: { path: { league: useLeague().id } } },
    { select: ({ members }) => members.filter(({ left }) => !left).sort(byName) },
  );
}

/** Every force of a season, by name. */
export function useForces(season: string): UseQueryResult<Schemas['ForceSummary'][]> {
  const league = useLeague().id;
  return useQuery({
    queryKey: ['every-force', league, season],
    async queryFn() {
      const all: Schemas['ForceSummary'][] = [];
      let after: number | undefined;
      do {
        const params = { path: { league }, query: { season, after, limit: 200 } };
        const { forces, next } = await api.get('/api/v1/leagues/{league}/forces', { params });
        all.push(...forces);
        after = next;
      } while (after !== undefined);
      return all.sort(byName);
    },
  });
}
