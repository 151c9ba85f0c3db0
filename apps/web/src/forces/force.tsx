import { Anchor } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import type { CrusadePack } from '@warledger/rules';
import { createContext, useContext, type ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { reads } from '../api/api';
import { useMoment, withMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { Loaded } from '../ui/states';

export type Card = Schemas['CrusadeCard'];

export interface ForceInView {
  readonly force: Schemas['ForceCards'];
  readonly roster: Schemas['OrderOfBattle'];
  readonly pack: CrusadePack;
  /** The path parameters of its routes. */
  readonly path: { readonly league: string; readonly forceId: string };
  /** What the addresses of its screens begin with. */
  readonly address: string;
  readonly at: string | undefined;
  /** The reader acts for it, and is looking at the present. */
  readonly mayChange: boolean;
}

const ForceContext = createContext<ForceInView | undefined>(undefined);

export function useForce(): ForceInView {
  const force = useContext(ForceContext);
  if (!force) throw new Error('This screen is outside any force');
  return force;
}

/** Loads the force that the address names, at the moment on show. */
export function InForce({ children }: { children: ReactNode }): ReactNode {
  const { forceId = '' } = useParams();
  return (
    <Force key={forceId} forceId={forceId}>
      {children}
    </Force>
  );
}

function Force({ forceId, children }: { forceId: string; children: ReactNode }): ReactNode {
  const { id: league, home, actsFor, seasons } = useLeague();
  const at = useMoment();
  const path = { league, forceId };
  const params = { path, query: { at } };
  const steady = { placeholderData: keepPreviousData };
  const units = reads.useQuery('get', '/api/v1/leagues/{league}/forces/{forceId}', { params }, steady);
  // An entrant has no cards, so where there can be one they are asked for second.
  const enabled =
    seasons.every(({ kind }) => kind === 'crusade') || (units.data !== undefined && !units.data.matchedPlay);
  const cards = reads.useQuery('get', '/api/v1/leagues/{league}/cards/{forceId}', { params }, { ...steady, enabled });
  const rules = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/rules',
    { params: { path: { league }, query: { at } } },
    steady,
  );
  const all = {
    data: cards.data && units.data && rules.data && { force: cards.data, roster: units.data, pack: rules.data },
    error: cards.error ?? units.error ?? rules.error,
    refetch: () => Promise.all([cards.refetch(), units.refetch(), rules.refetch()]),
  };
  if (units.data?.matchedPlay) return <Navigate to={withMoment(`${home}/entries/${forceId}`, at)} replace />;
  const closed = seasons.some(({ seasonId, closedAt }) => closedAt && seasonId === units.data?.seasonId);
  return (
    <Loaded query={all}>
      {(data) => (
        <ForceContext
          value={{
            ...data,
            path,
            at,
            address: `${home}/forces/${forceId}`,
            mayChange: at === undefined && !closed && actsFor(data.roster.memberId),
          }}
        >
          <SeasonNotice seasonId={data.roster.seasonId} />
          {children}
        </ForceContext>
      )}
    </Loaded>
  );
}

export function ForceLink(): ReactNode {
  const { force, address, at } = useForce();
  return (
    <Anchor component={Link} to={withMoment(address, at)} inherit>
      {force.name}
    </Anchor>
  );
}
