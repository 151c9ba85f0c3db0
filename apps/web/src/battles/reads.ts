import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { api, reads } from '../api/api';
import { useLeague } from '../league/league';

export type Battle = Schemas['Battle'];
export type BattleSide = Schemas['BattleSide'];
export type SeasonForce = Schemas['ForceSummary'];

/** A force's cards, with the army that it fielded last. */
export type Roster = Schemas['ForceCards'] & { readonly last?: BattleSide['side'] };

export function useBattle(battleId: string | undefined): UseQueryResult<Battle, unknown> {
  const params = { path: { league: useLeague().id, battleId: battleId ?? '' } };
  const options = { enabled: battleId !== undefined };
  return reads.useQuery('get', '/api/v1/leagues/{league}/battles/{battleId}', { params }, options);
}

export function useSeasonForces(season: string): UseQueryResult<SeasonForce[]> {
  const league = useLeague().id;
  return useQuery({
    queryKey: ['season-forces', league, season],
    async queryFn() {
      const all: SeasonForce[] = [];
      for (let after: number | undefined = 0; after !== undefined;) {
        const params: { path: { league: string }; query: object } = {
          path: { league },
          query: { season, after, limit: 500 },
        };
        const page: { forces: SeasonForce[]; next?: number } = await api.get('/api/v1/leagues/{league}/forces', {
          params,
        });
        all.push(...page.forces);
        after = page.next;
      }
      return all;
    },
  });
}

async function lastArmy(league: string, forceId: string): Promise<BattleSide['side']> {
  const { battles } = await api.get('/api/v1/leagues/{league}/battles', {
    params: { path: { league }, query: { force: forceId, limit: 20 } },
  });
  const last = battles.find(({ forces }) => forces.some((force) => force.forceId === forceId && force.filed));
  if (!last) return undefined;
  const { forces } = await api.get('/api/v1/leagues/{league}/battles/{battleId}', {
    params: { path: { league, battleId: last.battleId } },
  });
  return forces.find((force) => force.forceId === forceId)?.side;
}

/** The last army comes from the league's record, so every device remembers it. */
export function useRoster(forceId: string | undefined): UseQueryResult<Roster> {
  const league = useLeague().id;
  return useQuery({
    queryKey: ['roster', league, forceId],
    enabled: forceId !== undefined,
    async queryFn() {
      const path = { league, forceId: forceId ?? '' };
      const [cards, last] = await Promise.all([
        api.get('/api/v1/leagues/{league}/cards/{forceId}', { params: { path } }),
        lastArmy(league, path.forceId),
      ]);
      return { ...cards, last };
    },
  });
}

export function isReported({ forces }: Battle): boolean {
  return forces.some(({ vp }) => vp !== undefined);
}

/** A side can still be filed. */
export function isOpen({ status, matchedPlay }: Battle, side: BattleSide): boolean {
  return !matchedPlay && !side.filed && status !== 'voided' && status !== 'called-off';
}
