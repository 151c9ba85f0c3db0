import { Badge, Button, Group, Text, Textarea } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { usePages } from '../api/pages';
import { useLeague } from '../league/league';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Rows } from '../ui/Rows';
import { Refusal } from '../ui/states';
import { When } from '../ui/When';

/** Everybody reads them, and organisers also write and hide them. */
export function Announcements(): ReactNode {
  const { id: league, isOrganiser } = useLeague();
  const pages = usePages(['announcements', league], async (before: number | undefined) => {
    const params = { path: { league }, query: { before, limit: 10 } };
    const { announcements, next } = await api.get('/api/v1/leagues/{league}/announcements', { params });
    return [announcements, next];
  });
  return (
    <Section title="Announcements">
      {isOrganiser && <Announce />}
      <Paged pages={pages} empty="Nothing has been announced.">
        {(announcements) => (
          <Rows>
            {announcements.map((each) => (
              <Announcement key={each.announcementId} {...each} />
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function Announce(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const [text, setText] = useState('');
  const change = useChange(
    () => api.post('/api/v1/leagues/{league}/announcements', { params, body: { text } }),
    () => setText(''),
  );
  return (
    <Form action="Announce" change={change} onSubmit={() => change.mutate()}>
      <Textarea
        label="Tell the league"
        description="Every member gets a notice."
        rows={3}
        resize="vertical"
        maxLength={10_000}
        required
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
    </Form>
  );
}

function Announcement({ announcementId, text, author, madeAt, hidden }: Schemas['Announcement']): ReactNode {
  const { id: league, isOrganiser } = useLeague();
  const toggle = useChange(() =>
    api.put('/api/v1/leagues/{league}/announcements/{announcementId}/hidden', {
      params: { path: { league, announcementId } },
      body: { hidden: !hidden },
    }),
  );
  return (
    <li>
      <Text style={{ whiteSpace: 'pre-wrap' }} c={hidden ? 'dimmed' : undefined}>
        {text}
      </Text>
      <Group gap="xs" mt={4}>
        <Text size="xs" c="dimmed" flex={1}>
          {author} · <When at={madeAt} />
        </Text>
        {hidden && <Badge color="gray">Hidden</Badge>}
        {isOrganiser && (
          <Button variant="default" size="xs" loading={toggle.isPending} onClick={() => toggle.mutate()}>
            {hidden ? 'Show again' : 'Hide'}
          </Button>
        )}
      </Group>
      <Refusal error={toggle.error} />
    </li>
  );
}
