import { Button, Code, Group, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { reads } from '../api/api';
import { useLeague, useMemberName } from '../league/league';
import { Page, Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { When } from '../ui/When';
import { withMoment } from './moment';
import { Entries } from './Timeline';

export function Component(): ReactNode {
  const path = { league: useLeague().id, eventId: useParams().eventId ?? '' };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/events/{eventId}', { params: { path } });
  return <Loaded query={query}>{(trail) => <Trail {...trail} />}</Loaded>;
}

function Trail({ event, causes, alongside, effects, complete }: Schemas['EventTrail']): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  const { forceId, battleId } = event.data;
  const links = [
    { label: 'The league just after', to: withMoment(`${home}/history`, event.id) },
    typeof forceId === 'string' && {
      label: 'The force just after',
      to: withMoment(`${home}/forces/${forceId}`, event.id),
    },
    typeof battleId === 'string' && { label: 'The battle', to: `${home}/battles/${battleId}` },
  ].filter((link) => link !== false);
  const lead = (
    <>
      {nameOf(event.actor.memberId)}
      {event.actor.app && ` through ${event.actor.app.name}`} · <When at={event.at} /> · recorded by {event.service}
    </>
  );
  const related = [
    { title: 'What led to it', entries: causes },
    { title: 'Recorded with it', entries: alongside },
    { title: 'What it led to', entries: effects },
  ];

  return (
    <Page title={`Event ${event.number}`} lead={lead}>
      <Text size="lg">{event.sentence}</Text>
      <Group gap="xs">
        {links.map(({ label, to }) => (
          <Button key={to} component={Link} to={to} variant="default">
            {label}
          </Button>
        ))}
      </Group>
      {related
        .filter(({ entries }) => entries.length > 0)
        .map(({ title, entries }) => (
          <Section key={title} title={title}>
            <Entries entries={entries} />
          </Section>
        ))}
      {!complete && <Text c="dimmed">These lists are cut short. The timeline has the rest.</Text>}
      <details>
        <summary>The record ({event.type})</summary>
        <Code block mt="xs" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {JSON.stringify(event.data, null, 2)}
        </Code>
      </details>
    </Page>
  );
}
