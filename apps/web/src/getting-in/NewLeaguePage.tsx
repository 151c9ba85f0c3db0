import { Radio, Stack, TextInput } from '@mantine/core';
import type { Body } from '@warledger/client';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, useChange } from '../api/api';
import { Form } from '../ui/Form';
import { Gate } from './parts';

export function Component(): ReactNode {
  const navigate = useNavigate();
  const found = useChange(
    (body: Body<'post', '/api/v1/leagues'>) => api.post('/api/v1/leagues', { body }),
    ({ slug }) => navigate(`/leagues/${slug}/console/members`),
  );
  const submit = (text: (name: string) => string): void =>
    found.mutate({
      name: text('name').trim(),
      seasonName: text('seasonName').trim() || undefined,
      seasonKind: text('seasonKind') === 'matched-play' ? 'matched-play' : 'crusade',
      visibility: text('visibility') === 'public' ? 'public' : 'private',
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    });

  return (
    <Gate title="Start a league" lead="Next you get a link to invite your players.">
      <Form action="Start the league" change={found} onSubmit={submit}>
        <TextInput name="name" label="League name" maxLength={100} required withAsterisk={false} />
        <TextInput name="seasonName" label="First season" defaultValue="Season 1" maxLength={100} />
        <Radio.Group name="seasonKind" label="What it plays" defaultValue="crusade">
          <Stack gap="xs" mt="xs">
            <Radio value="crusade" label="Crusade" />
            <Radio value="matched-play" label="Matched play" />
          </Stack>
        </Radio.Group>
        <Radio.Group name="visibility" label="Who can see it" defaultValue="private">
          <Stack gap="xs" mt="xs">
            <Radio value="private" label="Members only" />
            <Radio value="public" label="Anyone" description="Joining still takes an invitation." />
          </Stack>
        </Radio.Group>
      </Form>
    </Gate>
  );
}
