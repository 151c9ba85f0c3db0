import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, reads } from '../api/api';
import { usePages } from '../api/pages';
import { Line } from '../console/Line';
import { useLeague, useMemberName } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { CsvLink } from '../ui/Download';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { Loaded } from '../ui/states';
import { AbsenceInWords, AttendanceActions } from './Attendance';
import { PacingForm } from './PacingForm';

export function Component(): ReactNode {
  const { seasonId } = useSeason();
  const params = { path: { league: useLeague().id, seasonId } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/pacing/{seasonId}', { params });
  return (
    <Page
      title="Pacing"
      lead="Keep keen players, busy players and newcomers in the same game."
      actions={<SeasonPicker />}
    >
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Section title="Limits and grants">
          <Loaded query={query}>{({ pacing }) => <PacingForm key={seasonId} saved={pacing} />}</Loaded>
        </Section>
        <Absences season={seasonId} />
      </SimpleGrid>
    </Page>
  );
}

function Absences({ season }: { season: string }): ReactNode {
  const { id: league, home } = useLeague();
  const nameOf = useMemberName();
  const pages = usePages(['absences', league, season], async (after: number | undefined) => {
    const params = { path: { league }, query: { season, after } };
    const { forces, next } = await api.get('/api/v1/leagues/{league}/forces/absences', { params });
    return [forces, next];
  });
  return (
    <Section
      title="On leave or dropped"
      actions={<CsvLink path="forces/absences.csv" query={{ season }} of="the absences" />}
    >
      <Paged pages={pages} empty="Everybody is playing. A force goes on leave, or drops out, from its own page.">
        {(forces) => (
          <Rows>
            {forces.map((force) => (
              <Line
                key={force.forceId}
                title={
                  <QuietLink to={`${home}/forces/${force.forceId}`}>
                    {force.name} ({nameOf(force.memberId)})
                  </QuietLink>
                }
                detail={<AbsenceInWords force={force} />}
              >
                <AttendanceActions force={force} />
              </Line>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
