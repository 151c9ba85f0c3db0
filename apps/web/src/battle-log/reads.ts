import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { reads } from '../api/api';
import { useLeague } from '../league/league';

export type Log = Schemas['BattleLog'];
export type LoggedUnit = Log['units'][number];

export const LOG = '/api/v1/leagues/{league}/battles/{battleId}/log';

export function useLog(battleId: string | undefined, at?: string): UseQueryResult<{ log?: Log }, unknown> {
  const params = { path: { league: useLeague().id, battleId: battleId ?? '' }, query: { at } };
  return reads.useQuery('get', LOG, { params }, { enabled: battleId !== undefined, placeholderData: keepPreviousData });
}
