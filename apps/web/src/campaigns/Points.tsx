import { Group, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { Line } from '../console/Line';
import { Explained } from '../history/Explained';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { CsvLink } from '../ui/Download';
import { Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Rows } from '../ui/Rows';
import { Banner } from './Banner';
import type { Progress } from './reads';

type Row = Schemas['ContenderRow'];
type Figure = 'strategicPoints' | 'campaignPoints' | 'sites';

export function Points({ seasonId: season, phases }: Progress): ReactNode {
  const league = useLeague().id;
  const at = useMoment();
  const table = usePages(['campaign', league, season, at], async (after: string | undefined) => {
    const params = { path: { league }, query: { season, at, after } };
    const { rows, next } = await api.get('/api/v1/leagues/{league}/phases/table', { params });
    return [rows, next];
  });
  const explained = ({ id }: Row, figure: Figure, title: string, amount: number, phase?: number): ReactNode => {
    const params = { path: { league, contenderId: id }, query: { season, at, phase, figure } };
    const lines = async (): Promise<Schemas['CampaignLine'][]> =>
      (await api.get('/api/v1/leagues/{league}/phases/table/{contenderId}', { params })).lines;
    return (
      <Explained title={title} about={[params]} lines={lines}>
        {Math.round(amount * 100) / 100}
      </Explained>
    );
  };
  const detailOf = (row: Row): ReactNode => (
    <Group gap="0 1rem">
      {phases.map(({ phase, name }) => (
        <span key={phase}>
          {name}:{' '}
          {explained(
            row,
            'campaignPoints',
            `${row.name} in ${name}`,
            row.phases[phase - 1]?.campaignPoints ?? 0,
            phase,
          )}
        </span>
      ))}
      {row.sites > 0 && <span>Sites: {explained(row, 'sites', `Sites of ${row.name}`, row.sites)}</span>}
    </Group>
  );
  return (
    <Section title="Points" actions={<CsvLink path="phases/table.csv" query={{ season }} of="the points" />}>
      <Paged pages={table} empty="No force has joined this season yet.">
        {(rows) => (
          <Rows>
            {rows.map((row) => (
              <Line key={row.id} title={<Banner of={row} />} detail={detailOf(row)}>
                <Text component="div" ff="var(--serif)" fz={28} fw={600}>
                  {explained(row, 'strategicPoints', `Strategic points of ${row.name}`, row.strategicPoints)}
                </Text>
              </Line>
            ))}
          </Rows>
        )}
      </Paged>
      <Text size="xs" c="dimmed">
        Battles and held sites earn campaign points in each phase. Whoever has most wins the phase’s strategic points,
        the large figure, and those decide the campaign.
      </Text>
    </Section>
  );
}
