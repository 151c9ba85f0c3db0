import { Badge, Table, Text, VisuallyHidden } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { useMoment } from '../history/moment';
import { useLeague, useMemberName } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Paged } from '../ui/Paged';
import { signed } from '../ui/words';
import { FixtureList } from './FixtureList';
import type { Competition } from './reads';

type Row = Schemas['CompetitionRow'];
type Column = readonly [short: string, name: string, cell: (row: Row) => ReactNode];

const VP: Column = ['VP', 'victory points', (row) => row.vp];
const COLUMNS: Readonly<Record<Competition['format'], readonly Column[]>> = {
  swiss: [['Opp', "opponents' record", (row) => row.opponentsWins.toFixed(2)], VP],
  pods: [['+/−', 'VP difference', (row) => signed(row.vp - row.vpAgainst)], VP],
  knockout: [],
  ladder: [],
};
const ORDER: Readonly<Partial<Record<Competition['format'], string>>> = {
  swiss: "Ranked by record (a draw is half a win), then opponents' record, then VP.",
  pods: 'Ranked by record (a draw is half a win), then wins, then VP difference, then VP. Of forces that are level, the higher seed goes up or stays up.',
  ladder: 'A challenger who wins takes the higher place, and those between move down one.',
};

export function CompetitionTable({ competition }: { competition: Competition }): ReactNode {
  const { competitionId, format, name } = competition;
  const path = { league: useLeague().id, competitionId };
  const at = useMoment();
  const pages = usePages(['competition-table', path, at], async (after: string | undefined) => {
    const params = { path, query: { at, after } };
    const { rows, next } = await api.get('/api/v1/leagues/{league}/competitions/{competitionId}/table', { params });
    return [rows, next];
  });
  return (
    <Paged pages={pages} empty="No force has entered yet.">
      {(rows) => (
        <>
          {[...new Set(rows.map(({ pod }) => pod))].map((pod) => (
            <Ranks
              key={pod ?? 0}
              title={pod ? `Pod ${pod}` : name}
              competition={competition}
              rows={rows.filter((row) => row.pod === pod)}
            />
          ))}
          <Text size="xs" c="dimmed">
            {ORDER[format]}
          </Text>
        </>
      )}
    </Paged>
  );
}

function Ranks({ title, competition, rows }: { title: string; competition: Competition; rows: Row[] }): ReactNode {
  const { me } = useLeague();
  const nameOf = useMemberName();
  const record: Column = [
    'W-D-L',
    'wins, draws and losses',
    ({ forceId, name, wins, draws, losses }) => (
      <DialogButton label={`${wins}-${draws}-${losses}`} title={`Fixtures of ${name}`} size="compact-sm">
        {() => <FixtureList filter={{ competition: competition.competitionId, force: forceId }} />}
      </DialogButton>
    ),
  ];
  const columns = [record, ...COLUMNS[competition.format]];
  return (
    <Table horizontalSpacing={6} aria-label={title}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>#</Table.Th>
          <Table.Th w="100%">{competition.format === 'pods' ? title : 'Force'}</Table.Th>
          {columns.map(([short, name]) => (
            <Table.Th key={short} ta="right" title={name} style={{ whiteSpace: 'nowrap' }}>
              <span aria-hidden>{short}</span>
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
            <Table.Th scope="row" fw={600} style={{ overflowWrap: 'anywhere' }}>
              {row.name}{' '}
              {row.move && (
                <Badge color={row.move === 'up' ? 'verdigris' : 'brass'}>{row.move === 'up' ? 'Up' : 'Down'}</Badge>
              )}
              <Text size="xs" c="dimmed">
                {nameOf(row.memberId)} · {row.faction}
              </Text>
            </Table.Th>
            {columns.map(([short, , cell]) => (
              <Table.Td key={short} ta="right" style={{ whiteSpace: 'nowrap' }}>
                {cell(row)}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
