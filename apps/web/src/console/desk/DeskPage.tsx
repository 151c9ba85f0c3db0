import { Badge, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { useLeague } from '../../league/league';
import { Page, Section } from '../../ui/Page';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { Refusal } from '../../ui/states';
import { Announcements } from '../Announcements';
import { Line } from '../Line';
import { Idle } from './Idle';
import { Overdue } from './Overdue';

export function Component(): ReactNode {
  return (
    <Page title="Organiser’s desk">
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Stack gap="lg" miw={0}>
          <Waiting />
          <Overdue />
          <Idle />
        </Stack>
        <Announcements />
      </SimpleGrid>
    </Page>
  );
}

function Waiting(): ReactNode {
  const { id: league, home } = useLeague();
  const path = { league };
  const disputes = reads.useQuery('get', '/api/v1/leagues/{league}/disputes', { params: { path } });
  const applicants = reads.useQuery('get', '/api/v1/leagues/{league}/applicants', { params: { path } });
  const imports = reads.useQuery('get', '/api/v1/leagues/{league}/forces/imports', {
    params: { path, query: { status: 'waiting' } },
  });
  const queues = [
    ['disputes', 'Disputes to rule on', disputes.data?.disputes.length, disputes.data?.next],
    ['members', 'Applicants to answer', applicants.data?.applicants.length, undefined],
    ['imports', 'Imports to approve', imports.data?.imports.length, imports.data?.next],
  ] as const;
  return (
    <Section title="Waiting for you">
      <Rows>
        {queues.map(([screen, label, waiting, more]) => (
          <Line key={screen} title={<QuietLink to={`${home}/console/${screen}`}>{label}</QuietLink>}>
            {waiting !== undefined && (
              <Badge color={waiting > 0 ? 'brass' : 'gray'}>
                {waiting || 'None'}
                {more !== undefined && '+'}
              </Badge>
            )}
          </Line>
        ))}
      </Rows>
      <Refusal error={disputes.error ?? applicants.error ?? imports.error} />
    </Section>
  );
}
