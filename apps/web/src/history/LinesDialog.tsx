import { Table, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLeague, useMemberName } from '../league/league';
import { Dialog } from '../ui/Dialog';
import { QuietLink } from '../ui/QuietLink';
import { Empty, Loaded } from '../ui/states';
import { When } from '../ui/When';
import { signed } from '../ui/words';

export interface Line {
  readonly amount: number;
  readonly rule: string;
  readonly subject?: string;
  readonly lostToCap?: number;
  readonly eventId: string;
  readonly actor: { readonly memberId?: string };
  readonly at: string;
}

export interface Question {
  /** Such as "Senekh's XP". */
  readonly title: string;
  /** Names all that `lines` depends on. */
  readonly about: readonly unknown[];
  readonly lines: () => Promise<readonly Line[]>;
}

const rounded = (amount: number): number => Math.round(amount * 100) / 100;

export default function LinesDialog({
  opened,
  onClose,
  ...question
}: Question & { opened: boolean; onClose: () => void }): ReactNode {
  return (
    <Dialog title={question.title} opened={opened} onClose={onClose}>
      <Lines {...question} />
    </Dialog>
  );
}

function Lines({ about, lines }: Question): ReactNode {
  const { home } = useLeague();
  const nameOf = useMemberName();
  const query = useQuery({ queryKey: ['lines', ...about], queryFn: lines });
  return (
    <Loaded query={query}>
      {(all) =>
        all.length === 0 ? (
          <Empty>Nothing has added to this yet.</Empty>
        ) : (
          <Table horizontalSpacing={4}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>Why</Table.Th>
                <Table.Th ta="right">Amount</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {all.map(({ amount, rule, subject, lostToCap, eventId, actor, at }, index) => (
                <Table.Tr key={index}>
                  <Table.Td>
                    <QuietLink to={`${home}/history/${eventId}`}>{subject ? `${rule}: ${subject}` : rule}</QuietLink>
                    <Text size="xs" c="dimmed">
                      {nameOf(actor.memberId)} · <When at={at} />
                      {lostToCap ? ` · ${lostToCap} lost to the cap` : ''}
                    </Text>
                  </Table.Td>
                  <Table.Td ta="right">{signed(rounded(amount))}</Table.Td>
                </Table.Tr>
              ))}
              <Table.Tr fw={700}>
                <Table.Th scope="row">Total</Table.Th>
                <Table.Td ta="right">{rounded(all.reduce((sum, { amount }) => sum + amount, 0))}</Table.Td>
              </Table.Tr>
            </Table.Tbody>
          </Table>
        )
      }
    </Loaded>
  );
}
