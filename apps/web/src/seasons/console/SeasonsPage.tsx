import { Badge, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/api';
import { ConfirmButton } from '../../console/ConfirmButton';
import { useLeague } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { DialogButton } from '../../ui/Dialog';
import { Page, Section } from '../../ui/Page';
import { When } from '../../ui/When';
import { KINDS, type Season } from '../reads';
import { Approvals } from './Approvals';
import { Awards } from './Awards';
import { CarryOver } from './CarryOver';
import { CloseSeason } from './CloseSeason';
import { ListTerms } from './ListTerms';
import { OpenSeason } from './OpenSeason';

export function Component(): ReactNode {
  const season = useSeason();
  const matched = season.kind === 'matched-play';
  const actions = (
    <>
      <SeasonPicker />
      <DialogButton label="Open a season" variant="filled">
        {(close) => <OpenSeason close={close} />}
      </DialogButton>
    </>
  );
  return (
    <Page title="Seasons" actions={actions}>
      <SimpleGrid key={season.seasonId} cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Stack gap="lg" miw={0}>
          <Standing season={season} />
          {matched ? !season.closedAt && <ListTerms season={season.seasonId} /> : <CarryOver season={season} />}
        </Stack>
        <Stack gap="lg" miw={0}>
          {matched && !season.closedAt && <Approvals season={season.seasonId} />}
          <Awards seasonId={season.seasonId} />
        </Stack>
      </SimpleGrid>
    </Page>
  );
}

function Standing({ season }: { season: Season }): ReactNode {
  const { id: league, home } = useLeague();
  const { seasonId, name, kind, openedAt, closedAt } = season;
  const reopen = (): Promise<unknown> =>
    api.post('/api/v1/leagues/{league}/seasons/{seasonId}/reopen', { params: { path: { league, seasonId } } });
  return (
    <Section title={name} actions={<Badge color={closedAt && 'gray'}>{closedAt ? 'Closed' : 'Open'}</Badge>}>
      <Text>
        {KINDS[kind]}, from <When at={openedAt} dayOnly />
        {closedAt && (
          <>
            {' '}
            to <When at={closedAt} dayOnly />. Its standings are frozen
          </>
        )}
        .
      </Text>
      <Group gap="xs">
        <Button component={Link} to={`${home}/results?season=${seasonId}`} variant="default">
          Results page
        </Button>
        {closedAt ? (
          <ConfirmButton label="Reopen" title={`Reopen ${name}`} send={reopen}>
            Battles, rulings and forces can change again, and the results are provisional until you close it again.
            Forces that have gone on to a later season stay as they are there.
          </ConfirmButton>
        ) : (
          <DialogButton label="Close the season" title={`Close ${name}`}>
            {(close) => <CloseSeason seasonId={seasonId} close={close} />}
          </DialogButton>
        )}
      </Group>
    </Section>
  );
}
