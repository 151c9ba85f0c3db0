import { Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Answer } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { api, queries, reads } from '../api/api';
import { useAccount } from '../shell/account';
import { Form } from '../ui/Form';
import { Loaded } from '../ui/states';
import { Gate, withNext } from './parts';

type Offer = Answer<'get', '/api/v1/invitations/{token}'>;

export function Component(): ReactNode {
  const { token = '' } = useParams();
  const offer = reads.useQuery('get', '/api/v1/invitations/{token}', { params: { path: { token } } });
  return (
    <Gate title={offer.data ? `Join ${offer.data.league.name}` : 'Join a league'}>
      <Loaded query={offer}>{(data) => <Invitation token={token} {...data} />}</Loaded>
    </Gate>
  );
}

function Invitation({ token, league, role, claims, needsApproval }: Offer & { token: string }): ReactNode {
  const account = useAccount();
  const navigate = useNavigate();
  const mine = reads.useQuery('get', '/api/v1/me/leagues', {}, { enabled: account !== undefined });
  const home = `/leagues/${league.slug}`;
  const join = useMutation({
    mutationFn: () => api.post('/api/v1/invitations/{token}/accept', { params: { path: { token } } }),
    async onSuccess({ waiting }) {
      // Nothing is read again from here, because the link may now be used up.
      await queries.invalidateQueries({ refetchType: 'none' });
      await navigate(waiting ? '/' : home, { replace: true });
    },
  });

  if (mine.data?.leagues.some(({ id }) => id === league.id)) {
    return (
      <>
        <Text>You are already a member.</Text>
        <Button component={Link} to={home}>
          Go to the league
        </Button>
      </>
    );
  }
  return (
    <>
      <Text>
        {claims
          ? `This link gives you the place of ${claims}, with their forces and history.`
          : `You are invited as ${role === 'player' ? 'a player' : 'an organiser'}.`}
        {needsApproval && ' An organiser will then let you in.'}
      </Text>
      {account ? (
        <Form action={needsApproval ? 'Ask to join' : 'Join the league'} change={join} onSubmit={() => join.mutate()} />
      ) : (
        <>
          <Button component={Link} to={withNext('/sign-up', `/join/${token}`)}>
            Create an account to join
          </Button>
          <Button component={Link} to={withNext('/sign-in', `/join/${token}`)} variant="default">
            I already have an account
          </Button>
        </>
      )}
    </>
  );
}
