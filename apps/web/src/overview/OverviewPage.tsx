import { Button, Grid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BattleList } from '../battles/BattleList';
import { Timeline } from '../history/Timeline';
import { useLeague } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { CsvLink } from '../ui/Download';
import { Page, Section } from '../ui/Page';
import { LatestAnnouncement } from './LatestAnnouncement';
import { RaceChart } from './RaceChart';
import { Standings } from './Standings';

export function Component(): ReactNode {
  const { name, home, me } = useLeague();
  const { seasonId: season, name: seasonName, kind, closedAt } = useSeason();
  const actions = (
    <>
      <SeasonPicker />
      {me && !closedAt && (
        <Button component={Link} to={`${home}/battles/new?season=${season}`}>
          Report a battle
        </Button>
      )}
    </>
  );
  return (
    <Page title={name} lead={seasonName} actions={actions}>
      <SeasonNotice seasonId={season} />
      <LatestAnnouncement />
      <Grid gutter={{ base: 'md', sm: 'lg' }}>
        <Grid.Col span={{ base: 12, md: 8 }}>
          <Stack gap="lg">
            <Section
              title="Standings"
              actions={<CsvLink path="exports/standings" query={{ season }} of="the standings" />}
            >
              <Standings season={season} pageSize={25} />
            </Section>
            {/* It charts campaign points, which a matched-play table does not show. */}
            {kind === 'crusade' && (
              <Section title="The race">
                <RaceChart season={season} />
              </Section>
            )}
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 4 }}>
          <Stack gap="lg">
            <Section title="Recent battles">
              <BattleList filter={{ season, limit: 5 }} />
            </Section>
            <Section title="Activity">
              <Timeline highlights pageSize={6} />
            </Section>
          </Stack>
        </Grid.Col>
      </Grid>
    </Page>
  );
}
