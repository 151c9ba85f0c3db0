import { Button, NativeSelect, Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../../api/api';
import { useLeague, useMemberName } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Empty, Loaded, Refusal } from '../../ui/states';
import { When } from '../../ui/When';
import { count } from '../../ui/words';
import { ConfirmButton } from '../ConfirmButton';
import { Line } from '../Line';
import { ShareLink } from './ShareLink';

type Invitation = Schemas['Invitation'];

const INVITATIONS = '/api/v1/leagues/{league}/invitations';

export function Invitations(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const query = reads.useQuery('get', INVITATIONS, { params });
  const [chosen, choose] = useState<string>();
  const invite = useChange(() => api.post(INVITATIONS, { params, body: {} }));
  const nameOf = useMemberName();
  const purposeOf = ({ role, memberId }: Invitation): string =>
    memberId ? `For ${nameOf(memberId)} to claim their history` : `For ${role}s`;

  const another = (
    <DialogButton label="New link" size="xs">
      {(close) => (
        <NewLink
          onMade={(token) => {
            choose(token);
            close();
          }}
        />
      )}
    </DialogButton>
  );
  return (
    <Section title="Invitations" actions={another}>
      <Loaded query={query}>
        {({ invitations }) => {
          // A link that gives more than a player's place is shown only when asked for.
          const shown =
            invitations.find(({ token }) => token === chosen) ??
            invitations.find(({ role, memberId }) => role === 'player' && !memberId);
          const first = (
            <Button loading={invite.isPending} onClick={() => invite.mutate()}>
              Invite players
            </Button>
          );
          return (
            <>
              {shown ? (
                <>
                  <Text ta="center">{purposeOf(shown)}. Share the link, or let them scan it.</Text>
                  <ShareLink key={shown.token} path={shown.path} />
                </>
              ) : (
                <Empty action={first}>Players join by a link or its QR code.</Empty>
              )}
              <Refusal error={invite.error} />
              <Rows>
                {invitations.map((invitation) => (
                  <Line key={invitation.invitationId} title={purposeOf(invitation)} detail={<Use of={invitation} />}>
                    {invitation !== shown && (
                      <Button variant="default" size="xs" onClick={() => choose(invitation.token)}>
                        Show
                      </Button>
                    )}
                    <Revoke invitationId={invitation.invitationId} />
                  </Line>
                ))}
              </Rows>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Use({ of: { uses, maxUses, expiresAt } }: { of: Invitation }): ReactNode {
  return (
    <>
      Used {maxUses === undefined ? count(uses, 'time') : `${uses} of ${count(maxUses, 'time')}`} · works until{' '}
      <When at={expiresAt} dayOnly />
    </>
  );
}

function Revoke({ invitationId }: { invitationId: string }): ReactNode {
  const params = { path: { league: useLeague().id, invitationId } };
  return (
    <ConfirmButton
      label="Revoke"
      title="Revoke this link?"
      size="xs"
      send={() => api.delete('/api/v1/leagues/{league}/invitations/{invitationId}', { params })}
    >
      It stops working at once. Those who have joined by it stay.
    </ConfirmButton>
  );
}

function NewLink({ onMade }: { onMade: (token: string) => void }): ReactNode {
  const { id: league, me } = useLeague();
  const change = useChange(
    (body: Schemas['NewInvitation']) => api.post(INVITATIONS, { params: { path: { league } }, body }),
    ({ token }) => onMade(token),
  );
  return (
    <Form
      action="Make the link"
      change={change}
      onSubmit={(text) =>
        change.mutate({
          role: text('role') === 'organiser' ? 'organiser' : 'player',
          days: Number(text('days')),
          maxUses: text('maxUses') ? Number(text('maxUses')) : undefined,
        })
      }
    >
      {me?.role === 'owner' && (
        <NativeSelect name="role" label="They join as">
          <option value="player">Players</option>
          <option value="organiser">Organisers</option>
        </NativeSelect>
      )}
      <TextInput name="days" label="Days that it works" type="number" min={1} max={365} defaultValue={30} required />
      <TextInput name="maxUses" label="People that it admits" placeholder="Any number" type="number" min={1} />
    </Form>
  );
}

/** The link by which a player without an account takes over their history. */
export function ClaimLink({ memberId, name }: { memberId: string; name: string }): ReactNode {
  const params = { path: { league: useLeague().id } };
  const query = reads.useQuery('get', INVITATIONS, { params });
  const change = useChange(() => api.post(INVITATIONS, { params, body: { memberId } }));
  return (
    <Loaded query={query}>
      {({ invitations }) => {
        const link = invitations.find((each) => each.memberId === memberId);
        return (
          <>
            <Text mb="sm">
              Whoever follows this link becomes {name}, with all their forces. Give it to nobody else.
            </Text>
            {link ? (
              <ShareLink path={link.path} />
            ) : (
              <Form action="Make the link" change={change} onSubmit={() => change.mutate()} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
