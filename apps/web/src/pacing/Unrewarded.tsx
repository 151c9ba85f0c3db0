import { Alert } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';

/** Whether a report that is sent now would bring the force nothing. */
export function useGoesUnrewarded(
  force: Schemas['ForceCards'] | undefined,
  battle: Schemas['Battle'] | undefined,
): boolean {
  const params = { path: { league: useLeague().id, forceId: force?.forceId ?? '' } };
  const options = { enabled: force !== undefined };
  const { data } = reads.useQuery('get', '/api/v1/leagues/{league}/cards/{forceId}/pacing', { params }, options);
  // A confirmed battle has taken its place already, or failed to.
  if (battle?.status === 'confirmed') return force?.unrewardedBattles?.includes(battle.battleId) ?? false;
  return data?.games?.left === 0;
}

export function NoGamesLeft(): ReactNode {
  return (
    <Alert color="brass" role="status" title="No rewarded games left">
      This battle will count in the standings, but brings this force no XP, RP or scars.
    </Alert>
  );
}

/** Says why a battle brought a force nothing, if its events say so. */
export function WentUnrewarded({ events = [] }: { events?: readonly { type: string }[] }): ReactNode {
  if (!events.some(({ type }) => type === 'GameWentUnrewarded')) return null;
  return (
    <Alert color="brass" role="note">
      Its player had no rewarded game left. The battle counts, but brought no XP, RP or scars.
    </Alert>
  );
}
