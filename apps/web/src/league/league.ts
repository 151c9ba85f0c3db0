import type { Schemas } from '@warledger/client';
import { createContext, useContext } from 'react';
import { reads } from '../api/api';

type League = Schemas['League'];

export interface LeagueInView extends League {
  /** `/leagues/slug`, which the addresses of its screens begin with. */
  readonly home: string;
  readonly isOrganiser: boolean;
  /** Players act for themselves, and organisers for anyone. */
  readonly actsFor: (memberId: string) => boolean;
}

export const LeagueContext = createContext<LeagueInView | undefined>(undefined);

export function useLeague(): LeagueInView {
  const league = useContext(LeagueContext);
  if (!league) throw new Error('This screen is outside any league');
  return league;
}

/** Names a member by id. Events carry no names, so that an account can be erased. */
export function useMemberName(): (memberId: string | undefined) => string {
  const params = { path: { league: useLeague().id } };
  const { data } = reads.useQuery('get', '/api/v1/leagues/{league}/members', { params });
  return (memberId) =>
    memberId === undefined
      ? 'Warledger'
      : (data?.members.find((each) => each.memberId === memberId)?.name ?? 'A player');
}
