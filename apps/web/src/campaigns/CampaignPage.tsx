import { Badge, Button, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Line } from '../console/Line';
import { Columns } from '../forces/Columns';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { CsvLink } from '../ui/Download';
import { Page, Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Empty, Loaded } from '../ui/states';
import { count } from '../ui/words';
import { Allegiances } from './Allegiances';
import { Banner } from './Banner';
import { CampaignMap } from './CampaignMap';
import { Points } from './Points';
import { useProgress, winnersOf, useTerritories, type Progress } from './reads';

type Phase = Schemas['CampaignPhase'];

function stateOf({ status, winner }: Phase): ReactNode {
  if (status === 'over') return <Text size="sm">Won by {winner ? <Banner of={winner} /> : 'nobody'}</Text>;
  return status === 'ahead' ? <Badge color="gray">Ahead</Badge> : <Badge>Under way</Badge>;
}

function termsOf({ played, games, endsOn, strategicPoints, supplyRise, leader }: Phase): string {
  const battles = games ? `${played} of ${count(games, 'battle')}` : count(played, 'battle');
  const lastDay = endsOn && new Date(`${endsOn}T12:00`).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const prize = count(strategicPoints, 'strategic point');
  const lead = leader && `led by ${leader.name}`;
  return [battles, lastDay && `last day ${lastDay}`, prize, supplyRise && `+${supplyRise} supply`, lead]
    .filter(Boolean)
    .join(' · ');
}

export function Component(): ReactNode {
  const { home, isOrganiser } = useLeague();
  const { seasonId, name } = useSeason();
  const progress = useProgress(seasonId);
  const winners = winnersOf(progress.data);
  const setUp = isOrganiser && (
    <Button component={Link} to={`${home}/console/campaign?season=${seasonId}`}>
      Set up a campaign
    </Button>
  );
  return (
    <Page title="Campaign" lead={winners ? `${name}, won by ${winners}` : name} actions={<SeasonPicker />}>
      <TimeSlider />
      <Loaded query={progress}>
        {(now) => (now.isSetUp ? <Campaign {...now} /> : <Empty action={setUp}>This season has no campaign.</Empty>)}
      </Loaded>
    </Page>
  );
}

function Campaign(progress: Progress): ReactNode {
  const { seasonId: season, phases, alliances } = progress;
  const map = useTerritories(season);
  const hasMap = map.data?.sites.length !== 0;
  const points = <Points {...progress} />;
  const aside = (
    <>
      {hasMap && points}
      <Section title="Phases" actions={<CsvLink path="phases/phases.csv" query={{ season }} of="the phases" />}>
        <Rows>
          {phases.map((each) => (
            <Line key={each.phase} title={each.name} detail={termsOf(each)}>
              {stateOf(each)}
            </Line>
          ))}
        </Rows>
      </Section>
      {alliances.length > 0 && <Allegiances alliances={alliances} />}
    </>
  );
  return (
    <Columns aside={aside}>
      {hasMap ? (
        <Section title="Map" actions={<CsvLink path="territories/sites.csv" query={{ season }} of="the sites" />}>
          <Loaded query={map}>{(drawn) => <CampaignMap {...drawn} />}</Loaded>
        </Section>
      ) : (
        points
      )}
    </Columns>
  );
}
