import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { reads } from '../api/api';
import { BattleList } from '../battles/BattleList';
import { useMoment, withMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague, useMemberName } from '../league/league';
import { Page, Section } from '../ui/Page';
import { QuietLink } from '../ui/QuietLink';
import { Empty, Loaded } from '../ui/states';
import { FormTable, percent, tally } from './FormTable';

export function Component(): ReactNode {
  const { id: league, home, seasons } = useLeague();
  const { memberId = '' } = useParams();
  const at = useMoment();
  const params = { path: { league, memberId }, query: { at } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/records/players/{memberId}', { params });
  const seasonName = (wanted: string): string => seasons.find(({ seasonId }) => seasonId === wanted)?.name ?? '';
  return (
    <Page title={useMemberName()(memberId)} lead="Their record across seasons">
      {at !== undefined && <TimeSlider />}
      <Loaded query={query}>
        {({ record, forces }) => (
          <>
            <SimpleGrid cols={{ base: 2, sm: 4 }} component="dl" m={0}>
              <Figure name="Wins, draws, losses">{tally(record)}</Figure>
              <Figure name="Win rate">{percent(record)}</Figure>
              <Figure name="VP a game">{record.played ? Math.round(record.vp / record.played) : '–'}</Figure>
              <Figure name="Best rank">{record.bestRank ?? '–'}</Figure>
            </SimpleGrid>
            <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
              <Section title="Seasons">
                {forces.length === 0 ? (
                  <Empty>They have yet to start a force.</Empty>
                ) : (
                  <FormTable
                    label="Seasons"
                    of="Force"
                    rows={forces}
                    title={({ forceId, name }) => (
                      <QuietLink to={withMoment(`${home}/forces/${forceId}`, at)} fw={600}>
                        {name}
                      </QuietLink>
                    )}
                    detail={({ seasonId, faction, rank, of, elo }) =>
                      `${seasonName(seasonId)} · ${faction} · rank ${rank} of ${of} · Elo ${Math.round(elo)}`
                    }
                  />
                )}
              </Section>
              {at === undefined && (
                <Section title="Battles">
                  <BattleList filter={{ member: memberId, limit: 10 }} />
                </Section>
              )}
            </SimpleGrid>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Figure({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <Paper p="sm">
      <Text component="dt" size="sm" c="dimmed">
        {name}
      </Text>
      <Text component="dd" ff="var(--serif)" fz={28} fw={600}>
        {children}
      </Text>
    </Paper>
  );
}
