import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { useLeague } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { Download } from '../../ui/Download';
import { Page, Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { Adjustments } from './Adjustments';
import { MovingIn } from './MovingIn';
import { TieBreaks } from './TieBreaks';

export function Component(): ReactNode {
  const league = useLeague().id;
  const { seasonId: season, name } = useSeason();
  const params = { path: { league }, query: { season } };
  const ranking = reads.useQuery('get', '/api/v1/leagues/{league}/standings/tie-breaks', { params });
  return (
    <Page title="Standings" lead={name} actions={<SeasonPicker />}>
      <Loaded query={ranking}>
        {(current) => (
          <SimpleGrid key={season} cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
            <Stack gap="lg" miw={0}>
              <TieBreaks current={current} />
              <Adjustments season={season} tieBreaks={current.tieBreaks} />
            </Stack>
            <Stack gap="lg" miw={0}>
              <MovingIn />
              <Section title="Export">
                <Text size="sm">Each is a CSV file. Members, forces and battles can be imported again.</Text>
                <Group gap="xs">
                  <Download path={`exports/standings?season=${season}`}>Standings</Download>
                  <Download path="exports/members">Members</Download>
                  <Download path={`exports/forces?season=${season}`}>Forces</Download>
                  <Download path={`exports/battles?season=${season}`}>Battles</Download>
                </Group>
              </Section>
            </Stack>
          </SimpleGrid>
        )}
      </Loaded>
    </Page>
  );
}
