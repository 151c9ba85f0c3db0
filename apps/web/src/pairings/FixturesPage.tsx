import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { CalendarButton } from './Calendar';
import { CompetitionPicker, CompetitionView } from './CompetitionView';
import { MyFixtures } from './MyFixtures';
import { useCompetitions } from './reads';

export function Component(): ReactNode {
  const { home, me, isOrganiser, seasons } = useLeague();
  const { seasonId, name, closedAt } = useSeason();
  const at = useMoment();
  const competitions = useCompetitions(seasonId);
  const setUp = isOrganiser && !closedAt && (
    <Button component={Link} to={`${home}/console/pairings?season=${seasonId}`}>
      Set up pairings
    </Button>
  );
  const actions = (
    <>
      <SeasonPicker />
      <CalendarButton season={seasonId} />
    </>
  );
  return (
    <Page title="Fixtures" lead={name} actions={actions}>
      <SeasonNotice seasonId={seasonId} />
      <Loaded query={competitions}>
        {(all) =>
          all.length === 0 ? (
            <Empty action={setUp}>
              This season has no pairings. Players arrange their own games.
              {seasons.length > 1 && ' Each season has its own fixtures: choose another above.'}
            </Empty>
          ) : (
            <>
              {me && !at && !closedAt && <MyFixtures season={seasonId} member={me.memberId} />}
              <CompetitionPicker competitions={all}>
                {(competition) => <CompetitionView competition={competition} />}
              </CompetitionPicker>
            </>
          )
        }
      </Loaded>
      <TimeSlider />
    </Page>
  );
}
