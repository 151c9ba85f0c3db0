import { Progress, Table, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';

type Form = Pick<Schemas['PlayerRecord'], 'played' | 'wins' | 'draws' | 'losses' | 'winRate'>;

export const percent = ({ played, winRate }: Form): string => (played === 0 ? '–' : `${Math.round(100 * winRate)}%`);
export const tally = ({ wins, draws, losses }: Form): string => `${wins}–${draws}–${losses}`;

interface FormTableProps<Row> {
  readonly label: string;
  /** The heading of the first column. */
  readonly of: string;
  readonly rows: readonly Row[];
  readonly title: (row: Row) => ReactNode;
  readonly detail: (row: Row) => ReactNode;
}

/** Wins, draws and losses, with the win rate as a bar. */
export function FormTable<Row extends Form>({ label, of, rows, title, detail }: FormTableProps<Row>): ReactNode {
  return (
    <Table horizontalSpacing={6} aria-label={label}>
      <Table.Thead style={{ whiteSpace: 'nowrap' }}>
        <Table.Tr>
          <Table.Th w="100%">{of}</Table.Th>
          <Table.Th ta="right" title="Wins, draws and losses">
            W–D–L
          </Table.Th>
          <Table.Th ta="right">Win rate</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row, index) => (
          <Table.Tr key={index}>
            <Table.Th scope="row" style={{ overflowWrap: 'anywhere' }}>
              {title(row)}
              <Text size="xs" c="dimmed">
                {detail(row)}
              </Text>
            </Table.Th>
            <Table.Td ta="right" style={{ whiteSpace: 'nowrap' }}>
              {tally(row)}
            </Table.Td>
            <Table.Td ta="right" fw={700}>
              {percent(row)}
              <Progress.Root size="xs" w={72} aria-hidden>
                <Progress.Section value={100 * row.winRate} withAria={false} />
              </Progress.Root>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
