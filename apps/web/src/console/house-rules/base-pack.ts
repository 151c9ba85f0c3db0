import type { UseQueryResult } from '@tanstack/react-query';
import type { CrusadePack } from '@warledger/rules';
import { reads } from '../../api/api';
import { useLeague } from '../../league/league';

/** The league's pack with no house rules. */
export function useBasePack(): UseQueryResult<CrusadePack, unknown> {
  const params = { path: { league: useLeague().id }, query: { version: 0 } };
  return reads.useQuery('get', '/api/v1/leagues/{league}/rules', { params });
}
