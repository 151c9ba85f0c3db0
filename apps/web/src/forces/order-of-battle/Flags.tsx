import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import { findEntry, total } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Refusal } from '../../ui/states';
import { count } from '../../ui/words';
import { useForce } from '../force';
import { awaitsWitness, useRolls } from '../honours/rolls';

export function Flag({
  grave,
  action,
  children,
}: {
  grave?: boolean;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Alert color={grave ? 'red' : 'brass'} role="note" py="sm">
      <Group justify="space-between" gap="xs">
        <Text size="sm" component="div" flex="1 1 14rem">
          {children}
        </Text>
        {action}
      </Group>
    </Alert>
  );
}

/** All that is unusual about a force, or waits for somebody. */
export function Flags(): ReactNode {
  const { force, pack, address, at, mayChange } = useForce();
  const { home, me } = useLeague();
  const due = total(force.cards, (card) => card.honoursToChoose);
  const setbacks = total(force.cards, (card) => card.setbacksDue ?? 0);
  const unwitnessed = useRolls().data?.rolls.some((roll) => awaitsWitness(pack, roll));
  const { freeRequisitions, recruitXp } = force.boons;
  const toHonours = (label: string): ReactNode => (
    <Button component={Link} to={`${address}/honours`}>
      {label}
    </Button>
  );
  return (
    <>
      {due > 0 && (
        <Flag action={mayChange && toHonours('Choose honours')}>
          {count(due, 'Battle Honour is', 'Battle Honours are')} due.
        </Flag>
      )}
      {setbacks > 0 && (
        <Flag action={mayChange && toHonours('Settle')}>
          After a correction, {count(setbacks, 'failed Out of Action test needs', 'failed Out of Action tests need')} a
          new choice.
        </Flag>
      )}
      {unwitnessed && (
        <Flag action={at === undefined && me && me.memberId !== force.memberId && toHonours('See the dice')}>
          Dice rolled at the table wait for a witness.
        </Flag>
      )}
      {force.overSupplyLimit && (
        <Flag grave>
          Over its Supply Limit by {count(force.supplyUsed - force.supplyLimit, 'point')}. It loses nothing, but can add
          no points until it fits.
        </Flag>
      )}
      {force.rp < 0 && <Flag grave>It owes {-force.rp} RP, which later battles pay off.</Flag>}
      {force.heldBattles.map((battleId) => (
        <Flag key={battleId}>
          The rewards of{' '}
          <Anchor component={Link} to={`${home}/battles/${battleId}`} inherit c="inherit">
            a battle
          </Anchor>{' '}
          are held until its result is confirmed.
        </Flag>
      ))}
      {force.openRequisitionId && <Flag>A requisition is being applied to the Order of Battle.</Flag>}
      {freeRequisitions.length > 0 && (
        <Flag>
          Free before the next battle:{' '}
          {freeRequisitions.map((id) => findEntry(pack.requisitions, id)?.name ?? id).join(', ')}.
        </Flag>
      )}
      {recruitXp.length > 0 && <Flag>The next unit added starts on {recruitXp[0]} XP.</Flag>}
      {pack.policies.rosterLocked && (
        <Flag>Rosters are locked in this league, so units cannot be added, changed or removed.</Flag>
      )}
      <WaitingImport />
      {mayChange && force.cards.length === 0 && <RejectedImport />}
    </>
  );
}

export function WaitingImport(): ReactNode {
  const { roster, path, mayChange } = useForce();
  const { home, isOrganiser } = useLeague();
  const withdraw = useChange((importId: string) =>
    api.delete('/api/v1/leagues/{league}/forces/{forceId}/imports/{importId}', {
      params: { path: { ...path, importId } },
    }),
  );
  const importId = roster.waitingImportId;
  if (!importId) return null;
  const actions = mayChange && (
    <Group gap="xs">
      {isOrganiser && (
        <Button component={Link} to={`${home}/console/imports`}>
          Review it
        </Button>
      )}
      <Button variant="default" loading={withdraw.isPending} onClick={() => withdraw.mutate(importId)}>
        Take it back
      </Button>
    </Group>
  );
  return (
    <Flag action={actions}>
      An import with an opening balance awaits an organiser. Its units join when it is approved.
      <Refusal error={withdraw.error} />
    </Flag>
  );
}

function RejectedImport(): ReactNode {
  const { roster, path } = useForce();
  const params = { path: { league: path.league }, query: { force: path.forceId, status: 'rejected' as const } };
  const last = reads.useQuery('get', '/api/v1/leagues/{league}/forces/imports', { params }).data?.imports.at(-1);
  if (!last || roster.waitingImportId) return null;
  return <Flag grave>An organiser turned an import down{last.reason ? `: ${last.reason}` : '.'}</Flag>;
}
