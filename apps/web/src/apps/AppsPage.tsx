import { Checkbox, NumberInput, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import type { Body, Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { ConfirmButton } from '../console/ConfirmButton';
import { Line } from '../console/Line';
import { useLeague, useMemberName } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Page, Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { ShownOnce } from '../ui/ShownOnce';
import { Empty, Loaded } from '../ui/states';
import { When } from '../ui/When';
import { count } from '../ui/words';
import { abilitiesOf, ABILITIES, type Ability } from './abilities';
import { WithdrawButton } from './Consents';

type NewApp = Body<'post', '/api/v1/leagues/{league}/apps'>;

export function Component(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/apps', { params });
  const add = useChange((body: NewApp) => api.post('/api/v1/leagues/{league}/apps', { params, body }));
  const added = query.data?.apps.some(({ id }) => id === add.data?.id) ? add.data : undefined;
  return (
    <Page title="Apps" lead="Keys for bots and sites. An app acts only for members who allow it, on the About page.">
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Section title="In this league">
          <Loaded query={query}>
            {({ apps }) =>
              apps.length === 0 ? (
                <Empty>No app has a key.</Empty>
              ) : (
                <Rows>
                  {apps.map((app) => (
                    <AppLine key={app.id} app={app} />
                  ))}
                </Rows>
              )
            }
          </Loaded>
        </Section>
        <Section title="Add an app">
          {added && <ShownOnce what={`${added.name}’s key`} secret={added.key} />}
          <AppForm key={add.data?.id} change={add} onSubmit={add.mutate} />
        </Section>
      </SimpleGrid>
    </Page>
  );
}

interface AppFormProps {
  readonly change: { readonly isPending: boolean; readonly error: unknown };
  readonly onSubmit: (app: NewApp) => void;
}

function AppForm({ change, onSubmit }: AppFormProps): ReactNode {
  const [abilities, setAbilities] = useState<Ability[]>(['read']);
  return (
    <Form
      action="Make its key"
      change={change}
      disabled={abilities.length === 0}
      onSubmit={(text) =>
        onSubmit({ name: text('name'), abilities, requestsPerMinute: text('rate') ? Number(text('rate')) : undefined })
      }
    >
      <TextInput
        name="name"
        label="Name"
        description="It stays in the league’s history, beside all that the app does."
        maxLength={100}
        required
        withAsterisk={false}
      />
      <Checkbox.Group label="It can" value={abilities} onChange={(chosen) => setAbilities(chosen as Ability[])}>
        <Stack gap="xs" mt="xs">
          {Object.entries(ABILITIES).map(([ability, { label }]) => (
            <Checkbox key={ability} value={ability} label={label} />
          ))}
        </Stack>
      </Checkbox.Group>
      <NumberInput
        name="rate"
        label="Requests a minute"
        defaultValue={600}
        min={1}
        max={6000}
        allowDecimal={false}
        hideControls
      />
    </Form>
  );
}

function AppLine({ app }: { app: Schemas['App'] }): ReactNode {
  const nameOf = useMemberName();
  const params = { path: { league: app.leagueId, appId: app.id } };
  const detail = (
    <>
      {abilitiesOf(app)} · {count(app.requestsPerMinute, 'request')} a minute · added by {nameOf(app.madeBy)},{' '}
      <When at={app.createdAt} dayOnly />
    </>
  );
  return (
    <Line title={app.name} detail={detail}>
      <DialogButton size="xs" label={count(app.consents.length, 'consent')} title={`Whom ${app.name} acts for`}>
        {() =>
          app.consents.length === 0 ? (
            <Text>Nobody has let it act for them.</Text>
          ) : (
            <Rows>
              {app.consents.map(({ memberId, discordId }) => (
                <Line key={memberId} title={nameOf(memberId)} detail={discordId && `Discord id ${discordId}`}>
                  <WithdrawButton app={app} memberId={memberId} about={nameOf(memberId)} />
                </Line>
              ))}
            </Rows>
          )
        }
      </DialogButton>
      <ConfirmButton
        size="xs"
        label="Revoke"
        title={`Revoke ${app.name}’s key?`}
        send={() => api.delete('/api/v1/leagues/{league}/apps/{appId}', { params })}
      >
        It stops at once, and members’ consents to it end. What it recorded stays.
      </ConfirmButton>
    </Line>
  );
}
