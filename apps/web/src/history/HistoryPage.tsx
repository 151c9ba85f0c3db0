import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Standings } from '../overview/Standings';
import { Page, Section } from '../ui/Page';
import { ChangesSince } from './ChangesSince';
import { useMoment } from './moment';
import { Timeline } from './Timeline';
import { TimeSlider } from './TimeSlider';

export function Component(): ReactNode {
  const league = useLeague().id;
  const at = useMoment();
  const params = { path: { league, at: at ?? '' } };
  const moment = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/moments/{at}',
    { params },
    { enabled: at !== undefined },
  );
  return (
    <Page title="History" lead="Nothing here is ever edited. A correction is a new event.">
      <TimeSlider />
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Stack gap="lg" miw={0}>
          <Section title="Standings">
            <Standings at={at} pageSize={10} brief />
          </Section>
          {at !== undefined && <ChangesSince of="standings" at={at} />}
        </Stack>
        <Section title="Timeline">
          <Timeline upTo={moment.data?.number} />
        </Section>
      </SimpleGrid>
    </Page>
  );
}
