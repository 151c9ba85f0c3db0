import { keepPreviousData } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, reads } from '../api/api';
import { usePages } from '../api/pages';
import { Line } from '../console/Line';
import { Explained } from '../history/Explained';
import { useMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { Page, Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Rows } from '../ui/Rows';
import { Empty, Loaded } from '../ui/states';
import { count } from '../ui/words';
import { CampaignMap } from './CampaignMap';

function stateOf({ status, winner }: Schemas['CampaignPhase']): string {
  if (status === 'over') return `Won by ${winner?.name ?? 'nobody'}`;
  return status === 'ahead' ? 'Ahead' : 'Under way';
}

function termsOf({ played, games, endsOn, strategicPoints, supplyRise }: Schemas['CampaignPhase']): string {
  const battles = games ? `${played} of ${count(games, 'battle')}` : count(played, 'battle');
  const prize = count(strategicPoints, 'strategic point');
  return [battles, endsOn && `last day ${endsOn}`, prize, supplyRise && `+${supplyRise} supply`]
    .filter(Boolean)
    .join(' · ');
}

export function Component(): ReactNode {
  const league = useLeague().id;
  const { seasonId: season, name } = useSeason();
  const at = useMoment();
  const params = { path: { league }, query: { season, at } };
  const kept = { placeholderData: keepPreviousData };
  const campaign = reads.useQuery('get', '/api/v1/leagues/{league}/phases', { params }, kept);
  const map = reads.useQuery('get', '/api/v1/leagues/{league}/territories', { params }, kept);
  const table = usePages(['campaign', league, season, at], async (after: string | undefined) => {
    const page = await api.get('/api/v1/leagues/{league}/phases/table', {
      params: { ...params, query: { season, at, after } },
    });
    return [page.rows, page.next];
  });
  const figure = (id: string, title: string, amount: number, phase?: number): ReactNode => {
    const query = { season, at, phase, figure: phase ? 'campaignPoints' : 'strategicPoints' } as const;
    const asked = { params: { path: { league, contenderId: id }, query } };
    const lines = async (): Promise<Schemas['CampaignLine'][]> =>
      (await api.get('/api/v1/leagues/{league}/phases/table/{contenderId}', asked)).lines;
    return (
      <Explained title={title} about={[league, id, query]} lines={lines}>
        {Math.round(amount * 100) / 100}
      </Explained>
    );
  };
  const winners = campaign.data?.winners.map((each) => each.name).join(' and ');
  return (
    <Page title="Campaign" lead={winners ? `${name}, won by ${winners}` : name} actions={<SeasonPicker />}>
      <Loaded query={campaign}>
        {({ isSetUp, phases }) =>
          isSetUp ? (
            <>
              <Section title="Phases">
                <Rows>
                  {phases.map((each) => (
                    <Line key={each.phase} title={each.name} detail={termsOf(each)}>
                      {stateOf(each)}
                    </Line>
                  ))}
                </Rows>
              </Section>
              <Section title="Points">
                <Paged pages={table} empty="No force has joined this season yet.">
                  {(rows) => (
                    <Rows>
                      {rows.map((row) => {
                        const detail = phases.map(({ phase, name }) => (
                          <div key={phase}>
                            {name}:{' '}
                            {figure(
                              row.id,
                              `${row.name} in ${name}`,
                              row.phases[phase - 1]?.campaignPoints ?? 0,
                              phase,
                            )}
                          </div>
                        ));
                        return (
                          <Line key={row.id} title={`${row.rank}. ${row.name}`} detail={detail}>
                            Strategic points {figure(row.id, `Strategic points of ${row.name}`, row.strategicPoints)}
                          </Line>
                        );
                      })}
                    </Rows>
                  )}
                </Paged>
              </Section>
              <Section title="Map">
                <Loaded query={map}>
                  {(drawn) =>
                    drawn.sites.length > 0 ? <CampaignMap {...drawn} /> : <Empty>This campaign has no map.</Empty>
                  }
                </Loaded>
              </Section>
            </>
          ) : (
            <Empty>This season has no campaign.</Empty>
          )
        }
      </Loaded>
      <TimeSlider />
    </Page>
  );
}
