import { Badge, Table, Text, VisuallyHidden } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { leadingFigure, type TieBreak } from '@warledger/rules/scoring/tie-breaks';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { Explained } from '../history/Explained';
import { withMoment } from '../history/moment';
import { useLeague, useMemberName } from '../league/league';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';

interface Column {
  readonly figure: keyof Schemas['StandingExplanation']['lines'];
  readonly short: string;
  readonly name: string;
  /** Left out where there is little room. */
  readonly extra?: true;
}

const COLUMNS: readonly Column[] = [
  { figure: 'wins', short: 'W', name: 'wins' },
  { figure: 'draws', short: 'D', name: 'draws' },
  { figure: 'losses', short: 'L', name: 'losses' },
  { figure: 'opponentsRecord', short: 'Opp', name: "opponents' record", extra: true },
  { figure: 'vp', short: 'VP', name: 'victory points', extra: true },
  { figure: 'twentyNil', short: '20-0', name: '20-0 points', extra: true },
  { figure: 'record', short: 'Rec', name: 'record', extra: true },
  { figure: 'campaignPoints', short: 'Pts', name: 'campaign points', extra: true },
  { figure: 'elo', short: 'Elo', name: 'Elo rating' },
];

const AWAY = { 'on-leave': 'On leave', dropped: 'Dropped' };

/** A season shows the figures that rank it, with the leading one last. */
function columnsFor(tieBreaks: readonly TieBreak[], brief?: boolean): Column[] {
  const leading = leadingFigure(tieBreaks);
  const ranks = (figure: string): boolean => figure === 'vp' || tieBreaks.some((each) => each === figure);
  return [
    ...COLUMNS.filter(({ figure, extra }) => figure !== leading && (!extra || (!brief && ranks(figure)))),
    ...COLUMNS.filter(({ figure }) => figure === leading).map(({ extra, ...column }) => column),
  ];
}

function shown(row: Schemas['Standing'], figure: Column['figure']): string | number {
  if (figure === 'opponentsRecord') return row[figure].toFixed(2);
  return figure === 'elo' ? Math.round(row.elo) : Math.round(row[figure] * 100) / 100;
}

const gapBefore = (figure: Column['figure']): { base: number; sm: number } => ({
  base: figure === 'elo' ? 10 : 0,
  sm: 16,
});

interface StandingsProps {
  readonly season?: string;
  readonly at?: string;
  readonly pageSize: number;
  readonly brief?: boolean;
}

export function Standings({ season, at, pageSize, brief }: StandingsProps): ReactNode {
  const { id: league, home, me } = useLeague();
  const nameOf = useMemberName();
  const pages = usePages(['standings', league, season, at, pageSize], async (after: string | undefined) => {
    const params = { path: { league }, query: { season, at, after, limit: pageSize } };
    const { standings, tieBreaks, next } = await api.get('/api/v1/leagues/{league}/standings', { params });
    return [standings.map((row) => ({ ...row, tieBreaks })), next];
  });
  const tieBreaks = pages.data?.[0]?.tieBreaks ?? [];
  const columns = columnsFor(tieBreaks, brief);
  const explain = (forceId: string): Promise<Schemas['StandingExplanation']> =>
    api.get('/api/v1/leagues/{league}/standings/{forceId}', { params: { path: { league, forceId }, query: { at } } });

  return (
    <Paged pages={pages} empty="No force has joined this season yet.">
      {(rows) => (
        <Table horizontalSpacing={4} aria-label="Standings">
          <Table.Thead>
            <Table.Tr>
              <Table.Th>#</Table.Th>
              <Table.Th w="100%">Force</Table.Th>
              {columns.map(({ figure, short, name, extra }) => (
                <Table.Th key={figure} ta="right" visibleFrom={extra && 'xs'} pl={gapBefore(figure)} title={name}>
                  <span aria-hidden style={{ whiteSpace: 'nowrap' }}>
                    {short}
                  </span>
                  <VisuallyHidden>{name}</VisuallyHidden>
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.map((row) => (
              <Table.Tr
                key={row.forceId}
                bg={row.memberId === me?.memberId ? 'var(--mantine-color-verdigris-light)' : undefined}
              >
                <Table.Td>{row.rank}</Table.Td>
                <Table.Th scope="row" style={{ overflowWrap: 'anywhere' }}>
                  <QuietLink to={withMoment(`${home}/forces/${row.forceId}`, at)} fw={600}>
                    {row.name}
                  </QuietLink>
                  {row.attendance && row.attendance !== 'active' && (
                    <Badge ml="xs" size="sm" variant="default">
                      {AWAY[row.attendance]}
                    </Badge>
                  )}
                  <Text size="xs" c="dimmed">
                    {nameOf(row.memberId)} · {row.faction}
                  </Text>
                  {row.above && row.above.tieBreak !== tieBreaks[0] && (
                    <Text size="xs" c="dimmed" fs="italic">
                      {row.above.because}
                    </Text>
                  )}
                </Table.Th>
                {columns.map(({ figure, name, extra }) => (
                  <Table.Td
                    key={figure}
                    ta="right"
                    visibleFrom={extra && 'xs'}
                    pl={gapBefore(figure)}
                    fw={figure === columns.at(-1)?.figure ? 700 : undefined}
                  >
                    <Explained
                      title={`${row.name}'s ${name}`}
                      about={['standing', row.forceId, figure, at]}
                      lines={async () => (await explain(row.forceId)).lines[figure]}
                    >
                      {shown(row, figure)}
                    </Explained>
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Paged>
  );
}
