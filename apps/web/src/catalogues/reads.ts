import type { UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { reads } from '../api/api';
import { useForce } from '../forces/force';
import { useLeague } from '../league/league';

const POLL_MS = 400;

/** Reading and repricing make no event to wait for, so the screen keeps asking while they go on. */
export function useCatalogue(): UseQueryResult<Schemas['CatalogueStatus'], unknown> {
  const params = { path: { league: useLeague().id } };
  return reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/catalogues',
    { params },
    {
      refetchInterval: ({ state: { data } }) =>
        ((data?.upload?.status === 'reading' || data?.repricing) && POLL_MS) || false,
    },
  );
}

const UNLISTED: Schemas['UnitListing'] = { sizes: [], enhancements: [] };

/** What the catalogue says of a unit of the force on show. Undefined until that is known. Visitors are told nothing. */
export function useUnitListing(unitId: string): Schemas['UnitListing'] | undefined {
  const { path, at } = useForce();
  const enabled = useLeague().me !== undefined && at === undefined;
  const { data, error } = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}/datasheet',
    { params: { path: { ...path, unitId } } },
    { enabled },
  );
  return enabled && !error ? data : UNLISTED;
}
