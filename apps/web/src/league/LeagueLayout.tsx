import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useMemo, type ReactNode } from 'react';
import { Link, Outlet, useParams } from 'react-router';
import { reads } from '../api/api';
import { hasCode } from '../api/problems';
import { OnceBegun } from '../history/OnceBegun';
import { useAccount, useSignInPath } from '../shell/account';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { TabLinks } from '../ui/TabLinks';
import { LeagueContext, type LeagueInView } from './league';
import { useLiveUpdates } from './live';

export function Component(): ReactNode {
  const { slug = '' } = useParams();
  const query = reads.useQuery('get', '/api/v1/leagues/{league}', { params: { path: { league: slug } } });
  if (hasCode(query.error, 'league-not-found')) return <NoLeague />;
  return <Loaded query={query}>{(league) => <InLeague key={league.id} league={league} />}</Loaded>;
}

function InLeague({ league }: { league: Schemas['League'] }): ReactNode {
  useLiveUpdates(league.id);
  const inView = useMemo((): LeagueInView => {
    const isOrganiser = league.me !== undefined && league.me.role !== 'player';
    const actsFor = (memberId: string): boolean => isOrganiser || league.me?.memberId === memberId;
    return { ...league, home: `/leagues/${league.slug}`, isOrganiser, actsFor };
  }, [league]);
  const { home, isOrganiser } = inView;

  return (
    <LeagueContext value={inView}>
      <Stack gap="lg">
        <div className="no-print">
          <Group gap="xs" wrap="nowrap">
            <Text fw={600} truncate>
              {league.name}
            </Text>
            {league.visibility === 'private' && (
              <Badge color="gray" flex="none">
                Private
              </Badge>
            )}
          </Group>
          <TabLinks
            label="League"
            links={[
              { to: home, label: 'Overview', end: true },
              { to: `${home}/forces`, label: 'Forces' },
              { to: `${home}/battles`, label: 'Battles' },
              { to: `${home}/fixtures`, label: 'Fixtures' },
              { to: `${home}/campaign`, label: 'Campaign' },
              { to: `${home}/records`, label: 'Records' },
              { to: `${home}/history`, label: 'History' },
              isOrganiser ? { to: `${home}/console`, label: 'Console' } : { to: `${home}/about`, label: 'About' },
            ]}
          />
        </div>
        <OnceBegun>
          <Outlet />
        </OnceBegun>
      </Stack>
    </LeagueContext>
  );
}

function NoLeague(): ReactNode {
  const signIn = useSignInPath();
  const action = !useAccount() && (
    <Button component={Link} to={signIn}>
      Sign in
    </Button>
  );
  return (
    <Page title="No league here">
      <Empty action={action}>There is no such league, or it is private to its members.</Empty>
    </Page>
  );
}
