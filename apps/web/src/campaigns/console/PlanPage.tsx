import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, reads } from '../../api/api';
import { usePages } from '../../api/pages';
import { Line } from '../../console/Line';
import { useLeague } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { SeasonNotice } from '../../seasons/SeasonNotice';
import { CsvLink } from '../../ui/Download';
import { Page, Section } from '../../ui/Page';
import { Paged } from '../../ui/Paged';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { Loaded } from '../../ui/states';
import { Allegiances } from '../Allegiances';
import { placeInWords, PlacingActions } from '../Placing';
import { useProgress, type Progress } from '../reads';
import { AlliancesForm } from './AlliancesForm';
import { MapEditor } from './MapEditor';
import { PhasesForm } from './PhasesForm';

export function Component(): ReactNode {
  const { seasonId, closedAt } = useSeason();
  const params = { path: { league: useLeague().id, seasonId } };
  const plan = reads.useQuery('get', '/api/v1/leagues/{league}/campaigns/{seasonId}', { params });
  const progress = useProgress(seasonId).data;
  return (
    <Page title="Campaign" lead="Alliances, phases and a map. Each is optional." actions={<SeasonPicker />}>
      <SeasonNotice seasonId={seasonId} />
      <Loaded query={plan}>
        {(saved) =>
          !closedAt && (
            <Stack key={seasonId} gap="lg">
              <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
                <Stack gap="lg">
                  <AlliancesForm {...saved} />
                  {progress && progress.alliances.length > 0 && <Allegiances alliances={progress.alliances} />}
                </Stack>
                <PhasesForm {...saved} />
              </SimpleGrid>
              <MapEditor {...saved} />
              {progress?.isSetUp && <Battles campaign={progress} />}
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}

function Battles({ campaign }: { campaign: Progress }): ReactNode {
  const { id: league, home } = useLeague();
  const season = campaign.seasonId;
  const pages = usePages(['placed-battles', league, season], async (after: string | undefined) => {
    const params = { path: { league }, query: { season, after, limit: 10 } };
    const { battles, next } = await api.get('/api/v1/leagues/{league}/phases/battles', { params });
    return [battles, next];
  });
  return (
    <Section title="Battles" actions={<CsvLink path="phases/battles.csv" query={{ season }} of="the battles" />}>
      <Paged pages={pages} empty="No battle counts yet.">
        {(battles) => (
          <Rows>
            {battles.map((battle) => {
              const forces = battle.sides.map(({ name }) => name).join(', ');
              const title = <QuietLink to={`${home}/battles/${battle.battleId}`}>{forces}</QuietLink>;
              return (
                <Line key={battle.battleId} title={title} detail={placeInWords({ battle, campaign })}>
                  <PlacingActions battle={battle} campaign={campaign} />
                </Line>
              );
            })}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
