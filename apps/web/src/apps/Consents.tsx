import { Button, List, Stack, Text, TextInput } from '@mantine/core';
import { useIsMutating } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { Line } from '../console/Line';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Refusal } from '../ui/states';
import { abilitiesOf, ABILITIES } from './abilities';

const CONSENT = '/api/v1/leagues/{league}/apps/{appId}/consents/{memberId}';

interface Parties {
  readonly app: Schemas['App'];
  readonly memberId: string;
}

/** Where a member lets the league's apps act for them, and stops them. */
export function Consents({ memberId }: { memberId: string }): ReactNode {
  const params = { path: { league: useLeague().id } };
  // The change under way may be the member's leaving, after which the list is closed to them.
  const enabled = useIsMutating() === 0;
  const { data, error } = reads.useQuery('get', '/api/v1/leagues/{league}/apps', { params }, { enabled });
  if (!data?.apps.length) return <Refusal error={error} />;
  return (
    <Section title="Apps that can act for you">
      <Rows>
        {data.apps.map((app) => {
          const mine = app.consents.find((consent) => consent.memberId === memberId);
          const asWhom = mine?.discordId ? `, as Discord id ${mine.discordId}` : '';
          return (
            <Line
              key={app.id}
              title={app.name}
              detail={`${mine ? `Allowed${asWhom}` : 'Not allowed'} · ${abilitiesOf(app)}`}
            >
              {mine ? (
                <WithdrawButton app={app} memberId={memberId} about={app.name} />
              ) : (
                <DialogButton size="xs" label="Allow" title={`Let ${app.name} act for you?`}>
                  {(close) => <ConsentForm app={app} memberId={memberId} close={close} />}
                </DialogButton>
              )}
            </Line>
          );
        })}
      </Rows>
    </Section>
  );
}

function ConsentForm({ app, memberId, close }: Parties & { close: () => void }): ReactNode {
  const params = { path: { league: app.leagueId, appId: app.id, memberId } };
  const give = useChange(
    (discordId: string) => api.put(CONSENT, { params, body: { discordId: discordId || undefined } }),
    close,
  );
  return (
    <Form action="Allow it" change={give} onSubmit={(text) => give.mutate(text('discordId').trim())}>
      <Text>Until you withdraw, whoever holds its key can:</Text>
      <List>
        {app.abilities.map((ability) => (
          <List.Item key={ability}>{ABILITIES[ability].forMember}</List.Item>
        ))}
      </List>
      <TextInput
        name="discordId"
        label="Your Discord id, for a Discord bot"
        description="In Discord, turn on Developer Mode, open your profile and choose Copy User ID. The app and the organisers see it."
        inputMode="numeric"
      />
    </Form>
  );
}

export function WithdrawButton({ app, memberId, about }: Parties & { about: string }): ReactNode {
  const params = { path: { league: app.leagueId, appId: app.id, memberId } };
  const withdraw = useChange(() => api.delete(CONSENT, { params }));
  return (
    <Stack gap="xs" align="end">
      <Button
        size="xs"
        variant="default"
        aria-label={`Withdraw consent: ${about}`}
        loading={withdraw.isPending}
        onClick={() => withdraw.mutate()}
      >
        Withdraw consent
      </Button>
      <Refusal error={withdraw.error} />
    </Stack>
  );
}
