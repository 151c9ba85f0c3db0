import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Dialog, DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Loaded, Refusal } from '../../ui/states';
import { Confirmation } from '../ConfirmButton';
import { Line } from '../Line';
import { ROLES, useMembers, type Member } from '../lists';
import { Searched } from '../Searched';
import { ClaimLink } from './Invitations';
import { Rename } from './Rename';

export function Members(): ReactNode {
  const query = useMembers();
  const [managedId, manage] = useState<string>();
  const managed = query.data?.find(({ memberId }) => memberId === managedId);
  const close = (): void => manage(undefined);
  const add = (
    <DialogButton label="Add a player" size="xs">
      {(done) => <AddPlayer close={done} />}
    </DialogButton>
  );
  return (
    <Section title="In the league" actions={add}>
      <Loaded query={query}>
        {(members) => (
          <Searched items={members} label="Find a member">
            {({ memberId, name, role, hasAccount }) => (
              <Line key={memberId} title={name} detail={`${ROLES[role]}${hasAccount ? '' : ' · no account'}`}>
                <Button variant="default" size="xs" aria-label={`Manage ${name}`} onClick={() => manage(memberId)}>
                  Manage
                </Button>
              </Line>
            )}
          </Searched>
        )}
      </Loaded>
      <Dialog title={managed?.name ?? 'Member'} opened={managed !== undefined} onClose={close}>
        {managed && <Manage key={managed.memberId} member={managed} close={close} />}
      </Dialog>
    </Section>
  );
}

function AddPlayer({ close }: { close: () => void }): ReactNode {
  const params = { path: { league: useLeague().id } };
  const change = useChange(
    (name: string) => api.post('/api/v1/leagues/{league}/members', { params, body: { name } }),
    close,
  );
  return (
    <Form action="Add the player" change={change} onSubmit={(text) => change.mutate(text('name').trim())}>
      <Text>For somebody with no account. Organisers act for them until they claim their history by a link.</Text>
      <TextInput name="name" label="Name" maxLength={100} required data-autofocus />
    </Form>
  );
}

function Manage({ member, close }: { member: Member; close: () => void }): ReactNode {
  const { id: league, me } = useLeague();
  const { memberId, name, role, hasAccount } = member;
  const params = { path: { league, memberId } };
  const [step, setStep] = useState<'claim' | 'remove' | 'hand-over'>();
  const giveRole = (role: Member['role']): Promise<unknown> =>
    api.put('/api/v1/leagues/{league}/members/{memberId}/role', { params, body: { role } });
  const setRole = useChange(giveRole, close);
  const overThem = me?.role === 'owner' && role !== 'owner';

  if (step === 'claim') return <ClaimLink memberId={memberId} name={name} />;
  if (step === 'hand-over') {
    return (
      <Confirmation label="Hand over the league" send={() => giveRole('owner')} close={close}>
        {name} becomes the owner, and you become an organiser. Only they can hand it back.
      </Confirmation>
    );
  }
  if (step === 'remove') {
    const remove = (): Promise<unknown> => api.delete('/api/v1/leagues/{league}/members/{memberId}', { params });
    return (
      <Confirmation label="Remove from the league" send={remove} close={close}>
        {name} can no longer play here. Their forces and battles stay, should they return.
      </Confirmation>
    );
  }
  return (
    <Stack gap="xl">
      <Rename member={member} close={close} />
      <Group gap="xs">
        {!hasAccount && (
          <Button variant="default" onClick={() => setStep('claim')}>
            Link to claim their history
          </Button>
        )}
        {overThem && hasAccount && (
          <>
            <Button
              variant="default"
              loading={setRole.isPending}
              onClick={() => setRole.mutate(role === 'player' ? 'organiser' : 'player')}
            >
              {role === 'player' ? 'Make an organiser' : 'Make a player'}
            </Button>
            <Button variant="default" onClick={() => setStep('hand-over')}>
              Hand over the league…
            </Button>
          </>
        )}
        {(overThem || role === 'player') && (
          <Button variant="light" color="red" onClick={() => setStep('remove')}>
            Remove…
          </Button>
        )}
      </Group>
      <Refusal error={setRole.error} />
    </Stack>
  );
}
