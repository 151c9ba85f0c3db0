import { Badge, SimpleGrid, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { useLeague } from '../../league/league';
import { waitingLists } from '../../seasons/waiting-lists';
import { Page, Section } from '../../ui/Page';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { Refusal } from '../../ui/states';
import { Announcements } from '../Announcements';
import { Line } from '../Line';
import { Idle } from './Idle';
import { Overdue } from './Overdue';

type Queue = readonly [screen: string, label: string, waiting: number | undefined, more: boolean];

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
  const { id: league, home, seasons } = useLeague();
  const path = { league };
  const disputes = reads.useQuery('get', '/api/v1/leagues/{league}/disputes', { params: { path } });
  const applicants = reads.useQuery('get', '/api/v1/leagues/{league}/applicants', { params: { path } });
  const imports = reads.useQuery('get', '/api/v1/leagues/{league}/forces/imports', {
    params: { path, query: { status: 'waiting' } },
  });
  const lists = useQuery({
    queryKey: ['waiting-lists', league, seasons],
    queryFn: () => waitingLists(league, seasons),
  });
  const queues: readonly Queue[] = [
    ['disputes', 'Disputes to rule on', disputes.data?.disputes.length, disputes.data?.next !== undefined],
    ['members', 'Applicants to answer', applicants.data?.applicants.length, false],
    ['imports', 'Imports to approve', imports.data?.imports.length, imports.data?.next !== undefined],
    ...(lists.data ?? []).map(({ season, waiting, more }): Queue => [
      `seasons?season=${season.seasonId}`,
      `Lists to approve for ${season.name}`,
      waiting,
      more && waiting > 0,
    ]),
  ];
  return (
    <Section title="Waiting for you">
      <Rows>
        {queues.map(([screen, label, waiting, more]) => (
          <Line key={screen} title={<QuietLink to={`${home}/console/${screen}`}>{label}</QuietLink>}>
            {waiting !== undefined && (
              <Badge color={waiting > 0 ? 'brass' : 'gray'}>
                {waiting || 'None'}
                {more && '+'}
              </Badge>
            )}
          </Line>
        ))}
      </Rows>
      <Refusal error={disputes.error ?? applicants.error ?? imports.error ?? lists.error} />
    </Section>
  );
}
