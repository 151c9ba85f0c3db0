import { Alert, Button, Group, SimpleGrid, Table, Text } from '@mantine/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { leadingFigure, type TieBreak } from '@warledger/rules/scoring/tie-breaks';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { useProgress, winnersOf } from '../../campaigns/reads';
import { useMoment, withMoment } from '../../history/moment';
import { useLeague, useMemberName } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { CsvLink } from '../../ui/Download';
import { Page, Section } from '../../ui/Page';
import { QuietLink } from '../../ui/QuietLink';
import { Empty, Loaded } from '../../ui/states';
import { When } from '../../ui/When';
import { count } from '../../ui/words';
import { KINDS, useResults } from '../reads';
import classes from './results.module.css';

type Row = Schemas['Standing'] & { readonly tieBreaks: readonly TieBreak[] };

const PLACES = ['First', 'Second', 'Third'];
const MAX_ON_PODIUM = 6;
const HEADINGS = { campaignPoints: 'Points', record: 'Record', vp: 'VP', twentyNil: '20-0' };

/** Every row, because a printed page has no "Show more". */
function useWholeTable(season: string): UseQueryResult<Row[]> {
  const league = useLeague().id;
  const at = useMoment();
  return useQuery({
    queryKey: ['whole-table', league, season, at],
    async queryFn() {
      const rows: Row[] = [];
      let after: string | undefined;
      do {
        const params = { path: { league }, query: { season, at, after, limit: 200 } };
        const { standings, tieBreaks, next } = await api.get('/api/v1/leagues/{league}/standings', { params });
        rows.push(...standings.map((row) => ({ ...row, tieBreaks })));
        after = next;
      } while (after !== undefined);
      return rows;
    },
  });
}

export function Component(): ReactNode {
  const league = useLeague();
  const { seasonId, name, kind } = useSeason();
  const results = useResults(seasonId);
  const table = useWholeTable(seasonId);
  const progress = useProgress(seasonId);
  const winners = progress.isPlaceholderData ? '' : winnersOf(progress.data);
  const actions = (
    <>
      <SeasonPicker />
      <Button onClick={() => window.print()}>Print</Button>
    </>
  );
  const csv = (
    <Group className="no-print">
      <CsvLink path={`season-results/${seasonId}/awards/export`} of="the awards" />
    </Group>
  );
  return (
    <Page title={`${name} results`} lead={`${league.name} · ${KINDS[kind]}`} actions={actions}>
      <Loaded query={results}>
        {({ openedAt, closedAt, awards }) => (
          <>
            {closedAt ? (
              <Text>
                Played from <When at={openedAt} dayOnly /> to <When at={closedAt} dayOnly />. These results are final.
              </Text>
            ) : (
              <Alert color="brass" role="note">
                The season is open, so these results are provisional.
              </Alert>
            )}
            {winners && <Text fw={600}>The campaign was won by {winners}.</Text>}
            {table.data && <Podium rows={table.data} />}
            {awards.length > 0 && (
              <Section title="Awards" actions={csv}>
                <SimpleGrid cols={{ base: 1, xs: 3 }}>
                  {awards.map((award) => (
                    <Plaque key={award.awardId} title={award.title} force={award} />
                  ))}
                </SimpleGrid>
              </Section>
            )}
            <Section title={closedAt ? 'Final standings' : 'Standings so far'}>
              <Loaded query={table}>{(rows) => <FinalTable rows={rows} />}</Loaded>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Podium({ rows }: { rows: readonly Row[] }): ReactNode {
  const leaders = rows.filter(({ rank, played }) => rank <= PLACES.length && played > 0);
  if (leaders.length === 0 || leaders.length > MAX_ON_PODIUM) return null;
  return (
    <SimpleGrid cols={{ base: 1, xs: Math.min(leaders.length, 3) }}>
      {leaders.map((row) => (
        <Plaque key={row.forceId} title={`${PLACES[row.rank - 1] ?? ''} place`} force={row}>
          {count(row.wins, 'win')} in {count(row.played, 'game')}
        </Plaque>
      ))}
    </SimpleGrid>
  );
}

interface PlaqueProps {
  readonly title: string;
  readonly force: Pick<Row, 'name' | 'faction' | 'memberId'>;
  readonly children?: ReactNode;
}

function Plaque({ title, force, children }: PlaqueProps): ReactNode {
  const nameOf = useMemberName();
  return (
    <div className={classes.plaque}>
      <Text size="sm" fw={700} tt="uppercase" lts={1} c="dimmed">
        {title}
      </Text>
      <Text ff="var(--serif)" fz="h2" fw={600}>
        {force.name}
      </Text>
      <Text size="sm" c="dimmed">
        {nameOf(force.memberId)} · {force.faction}
      </Text>
      {children && <Text size="sm">{children}</Text>}
    </div>
  );
}

function FinalTable({ rows }: { rows: readonly Row[] }): ReactNode {
  const { home } = useLeague();
  const at = useMoment();
  const nameOf = useMemberName();
  if (rows.length === 0) return <Empty>No force joined this season.</Empty>;
  const leading = leadingFigure(rows[0]?.tieBreaks ?? []);
  const shown = [...new Set(['vp', leading] as const)];
  const figure = { ta: 'right', pl: 'sm', style: { whiteSpace: 'nowrap' } } as const;
  return (
    <Table horizontalSpacing={4} className={classes.table} aria-label="Standings">
      <Table.Thead>
        <Table.Tr>
          <Table.Th>#</Table.Th>
          <Table.Th w="100%">Force</Table.Th>
          {['W–D–L', ...shown.map((each) => HEADINGS[each])].map((heading) => (
            <Table.Th key={heading} {...figure}>
              {heading}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.forceId}>
            <Table.Td>{row.rank}</Table.Td>
            <Table.Th scope="row" style={{ overflowWrap: 'anywhere' }}>
              <QuietLink to={withMoment(`${home}/forces/${row.forceId}`, at)} fw={600}>
                {row.name}
              </QuietLink>
              <Text size="xs" c="dimmed">
                {nameOf(row.memberId)} · {row.faction}
              </Text>
              {row.above && row.above.tieBreak !== row.tieBreaks[0] && (
                <Text size="xs" c="dimmed" fs="italic">
                  {row.above.because}
                </Text>
              )}
            </Table.Th>
            <Table.Td {...figure}>{[row.wins, row.draws, row.losses].join('–')}</Table.Td>
            {shown.map((each) => (
              <Table.Td key={each} {...figure} fw={each === leading ? 700 : undefined}>
                {Math.round(row[each] * 100) / 100}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
