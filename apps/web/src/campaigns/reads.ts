import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { api, reads } from '../api/api';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';

export type Plan = Schemas['CampaignPlan'];
export type Progress = Schemas['CampaignProgress'];
export type Contender = Schemas['CampaignContender'];

const STEADY = { placeholderData: keepPreviousData };

export function useProgress(season: string): UseQueryResult<Progress, unknown> {
  const params = { path: { league: useLeague().id }, query: { season, at: useMoment() } };
  return reads.useQuery('get', '/api/v1/leagues/{league}/phases', { params }, STEADY);
}

/** Empty until it is over, and for a season that has no campaign. */
export function winnersOf(progress: Progress | undefined): string {
  return progress?.isSetUp ? progress.winners.map(({ name }) => name).join(' and ') : '';
}

export function useTerritories(season: string): UseQueryResult<Schemas['Territories'], unknown> {
  const params = { path: { league: useLeague().id }, query: { season, at: useMoment() } };
  return reads.useQuery('get', '/api/v1/leagues/{league}/territories', { params }, STEADY);
}

/** Every force of a season, with its alliance. */
export function useAllegiances(season: string): UseQueryResult<Schemas['AlliedForce'][]> {
  const league = useLeague().id;
  const at = useMoment();
  return useQuery({
    ...STEADY,
    queryKey: ['allegiances', league, season, at],
    async queryFn() {
      const all: Schemas['AlliedForce'][] = [];
      let after: string | undefined;
      do {
        const params = { path: { league }, query: { season, at, after, limit: 200 } };
        const { forces, next } = await api.get('/api/v1/leagues/{league}/phases/forces', { params });
        all.push(...forces);
        after = next;
      } while (after !== undefined);
      return all;
    },
  });
}
