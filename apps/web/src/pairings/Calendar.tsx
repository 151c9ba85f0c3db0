import { Button, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Loaded } from '../ui/states';
import { useOwnForces } from './reads';

const ADDRESS = '/api/v1/leagues/{league}/fixtures/calendar-address';

export function CalendarButton({ season }: { season: string }): ReactNode {
  const { id, visibility } = useLeague();
  return (
    <DialogButton label="Add to calendar">
      {() =>
        visibility === 'public' ? (
          <Subscription path={`/api/v1/leagues/${id}/fixtures/calendar.ics`} season={season} />
        ) : (
          <SecretAddress season={season} />
        )
      }
    </DialogButton>
  );
}

function SecretAddress({ season }: { season: string }): ReactNode {
  const params = { path: { league: useLeague().id } };
  const address = reads.useQuery('get', ADDRESS, { params });
  const issue = useChange(() => api.post(ADDRESS, { params }));
  const revoke = useChange(() => api.delete(ADDRESS, { params }));
  return (
    <Loaded query={address}>
      {({ path }) =>
        path ? (
          <Stack>
            <Subscription path={path} season={season} />
            <Form action="Revoke the address" change={revoke} onSubmit={() => revoke.mutate()} danger>
              <Text size="sm">Anybody who has this address can read the league's fixtures.</Text>
            </Form>
          </Stack>
        ) : (
          <Form action="Make my address" change={issue} onSubmit={() => issue.mutate()}>
            <Text>This league is private, so your calendar needs a secret address. You can revoke it at any time.</Text>
          </Form>
        )
      }
    </Loaded>
  );
}

function Subscription({ path, season }: { path: string; season: string }): ReactNode {
  const [chosen, choose] = useState<string>();
  const choices = [
    ...useOwnForces(season).map(({ forceId, name }) => ({ value: `force=${forceId}`, label: name })),
    { value: `season=${season}`, label: 'The whole season' },
  ];
  const filter = chosen ?? choices[0]?.value ?? '';
  return (
    <Stack gap="sm">
      <NativeSelect
        label="Fixtures of"
        data={choices}
        value={filter}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      <TextInput
        label="Calendar address"
        description="Paste it where your calendar app subscribes by address."
        value={`${location.origin}${path}?${filter}`}
        onFocus={(event) => event.currentTarget.select()}
        readOnly
      />
      <Group>
        <Button component="a" href={`webcal://${location.host}${path}?${filter}`}>
          Open in my calendar app
        </Button>
      </Group>
    </Stack>
  );
}
