import { Button, SimpleGrid } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { reads } from '../../api/api';
import { InCampaign } from '../../campaigns/Placing';
import { LogLink } from '../../battle-log/LogLink';
import { useMoment } from '../../history/moment';
import { Timeline } from '../../history/Timeline';
import { TimeSlider } from '../../history/TimeSlider';
import { useLeague } from '../../league/league';
import { ScorecardLink } from '../../scorecards/ScorecardLink';
import { Page, Section } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { isReported, type Battle } from '../reads';
import { termsInWords, usePackOf } from '../rules';
import { teamsIn, titleOf } from '../teams';
import { BeforeTheGame } from './BeforeTheGame';
import { Disputes } from './Disputes';
import { Result } from './Result';
import { Rulings } from './Rulings';
import { Side } from './Side';
import { Story } from './Story';
import { useInView } from './view';

export function Component(): ReactNode {
  const { battleId = '' } = useParams();
  const at = useMoment();
  const query = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/battles/{battleId}',
    { params: { path: { league: useLeague().id, battleId }, query: { at } } },
    { placeholderData: keepPreviousData },
  );
  return <Loaded query={query}>{(battle) => <BattleScreen key={battle.battleId} battle={battle} at={at} />}</Loaded>;
}

function BattleScreen({ battle, at }: { battle: Battle; at: string | undefined }): ReactNode {
  const { id: league, home } = useLeague();
  const { battleId, forces, status } = battle;
  const rules = usePackOf(battle);
  const seen = useInView(battle, at);
  const moment = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/moments/{at}',
    { params: { path: { league, at: at ?? '' } } },
    { enabled: at !== undefined },
  );
  const upTo = moment.data?.number;
  const toRule = isReported(battle) || status === 'voided' || forces.some(({ rolls }) => rolls.length > 0);
  const ruling = seen.organises && toRule && (
    <Button component={Link} to={`${home}/battles/${battleId}/ruling`} variant="default">
      Make a ruling
    </Button>
  );
  const scorable = seen.mine.length > 0 && (status === 'planned' || status === 'live') && teamsIn(battle).length === 2;
  const actions = (
    <>
      <ScorecardLink offered={scorable} />
      <LogLink battleId={battleId} offered={scorable && forces.length === 2 && !battle.guests?.length} />
      {ruling}
    </>
  );
  return (
    <Page title={titleOf(battle, ' against ')} lead={rules.data && termsInWords(rules.data, battle)} actions={actions}>
      <Loaded query={rules}>
        {(pack) => {
          const view = { ...seen, pack };
          return (
            <>
              <Result {...view} />
              {(status === 'planned' || status === 'live') && <BeforeTheGame {...view} />}
              <InCampaign battleId={battleId} seasonId={battle.seasonId} mayChange={seen.mine.length > 0} />
              <Disputes {...view} />
              <Rulings {...view} />
              <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
                {!battle.matchedPlay &&
                  forces.map((side) => <Side key={side.forceId} view={view} side={side} upTo={upTo} />)}
              </SimpleGrid>
              <Story {...view} />
            </>
          );
        }}
      </Loaded>
      <TimeSlider subject={{ battle: battleId }} />
      <Section title="Timeline">
        <Timeline subject={{ battle: battleId }} pageSize={8} upTo={upTo} />
      </Section>
    </Page>
  );
}
