import { Badge, Button, Group, NativeSelect, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { CrusadePack } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, useChange } from '../api/api';
import { nameIn } from '../battles/rules';
import { useLeague, useMemberName } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { QuietLink } from '../ui/QuietLink';
import { Refusal } from '../ui/states';
import { When } from '../ui/When';
import { count } from '../ui/words';
import { useForceOptions, type Force } from './PostChallenge';

type Challenge = Schemas['Challenge'];

interface LineProps {
  readonly challenge: Challenge;
  readonly forces: readonly Force[];
}

export function ChallengeLine({ challenge, pack, forces }: LineProps & { pack: CrusadePack }): ReactNode {
  const { home } = useLeague();
  const { challenger, opponent, size, playAt, where, battleId } = challenge;
  return (
    <>
      <Contender force={challenger} />
      {opponent && <Contender force={opponent} lead={battleId ? 'against' : 'challenges'} />}
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {nameIn(pack.battleSizes, size)} · {playAt ? <When at={playAt} /> : 'Any time'}
        {where && ` · ${where}`}
      </Text>
      {battleId ? (
        <Group>
          <Button component={Link} to={`${home}/battles/${battleId}`} variant="default" size="xs">
            Go to the battle
          </Button>
        </Group>
      ) : (
        <Answers challenge={challenge} forces={forces} />
      )}
    </>
  );
}

function Contender({ force, lead }: { force: Challenge['challenger']; lead?: string }): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  const { forceId, name, faction, memberId, attendance, supplyUsed, supplyLimit, crusadePoints } = force;
  return (
    <div>
      <Group gap={6}>
        {lead && <Text c="dimmed">{lead}</Text>}
        <Text fw={600}>
          <QuietLink to={`${home}/forces/${forceId}`}>{name}</QuietLink>
        </Text>
        {attendance !== 'active' && <Badge color="gray">{attendance === 'dropped' ? 'Dropped' : 'On leave'}</Badge>}
      </Group>
      <Text size="sm" c="dimmed">
        {nameOf(memberId)} · {faction}
      </Text>
      {crusadePoints !== undefined && (
        <Text size="sm" c="dimmed">
          {supplyUsed} of {supplyLimit} supply · {count(crusadePoints, 'Crusade point')}
        </Text>
      )}
    </div>
  );
}

function Answers({ challenge, forces }: LineProps): ReactNode {
  const { id: league, actsFor } = useLeague();
  const { challengeId, challenger, opponent, expiresAt } = challenge;
  const params = { path: { league, challengeId } };
  const withdraw = useChange(() =>
    api.post('/api/v1/leagues/{league}/challenges/{challengeId}/withdrawal', { params }),
  );
  const decline = useChange(() => api.post('/api/v1/leagues/{league}/challenges/{challengeId}/refusal', { params }));
  const takers = forces.filter(
    ({ forceId, memberId }) =>
      actsFor(memberId) && memberId !== challenger.memberId && (opponent?.forceId ?? forceId) === forceId,
  );
  return (
    <>
      <Group gap="xs">
        {takers.length > 0 && (
          <DialogButton label="Accept" title={`Play ${challenger.name}`} variant="filled" size="xs">
            {() => <Accept challenge={challenge} forces={takers} />}
          </DialogButton>
        )}
        {opponent && actsFor(opponent.memberId) && (
          <Button variant="default" size="xs" loading={decline.isPending} onClick={() => decline.mutate()}>
            Decline
          </Button>
        )}
        {actsFor(challenger.memberId) && (
          <Button variant="default" size="xs" loading={withdraw.isPending} onClick={() => withdraw.mutate()}>
            Withdraw
          </Button>
        )}
        <Text size="sm" c="dimmed">
          Open until <When at={expiresAt} dayOnly />
        </Text>
      </Group>
      <Refusal error={withdraw.error ?? decline.error} />
    </>
  );
}

function Accept({ challenge: { challengeId }, forces }: LineProps): ReactNode {
  const { id: league, home } = useLeague();
  const navigate = useNavigate();
  const options = useForceOptions()(forces);
  const change = useChange(
    (forceId: string) =>
      api.post('/api/v1/leagues/{league}/challenges/{challengeId}/acceptance', {
        params: { path: { league, challengeId } },
        body: { forceId },
      }),
    ({ id }) => navigate(`${home}/battles/${id}`),
  );
  return (
    <Form action="Accept and plan the battle" change={change} onSubmit={(text) => change.mutate(text('forceId'))}>
      <NativeSelect name="forceId" label="Your force" data={options} />
    </Form>
  );
}
