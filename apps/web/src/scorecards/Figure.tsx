import { Table, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import classes from '../history/explained.module.css';
import { Dialog } from '../ui/Dialog';
import type { Card, CardSide, Line } from './reads';
import { factInWords, momentInWords, sum } from './words';

interface FigureProps {
  readonly card: Card;
  readonly side: CardSide;
  readonly title: string;
  readonly lines: readonly Line[];
  readonly note?: string;
}

/** A score, which is the sum of its lines and opens onto them. */
export function Figure({ card, side, title, lines, note }: FigureProps): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const heading = `${side.name}, ${title}`;
  return (
    <>
      <button
        type="button"
        className={classes.figure}
        style={{ textDecorationThickness: 1.5, textUnderlineOffset: 4 }}
        aria-label={`${heading}: ${sum(lines)}`}
        aria-haspopup="dialog"
        onClick={open}
      >
        {sum(lines)}
      </button>
      <Dialog title={heading} opened={opened} onClose={close}>
        {note && (
          <Text size="sm" c="dimmed" mb="sm">
            {note}
          </Text>
        )}
        <Table>
          <Table.Tbody>
            {lines.map(({ at, objective, card: played, text, count, points, facts }, index) => (
              <Table.Tr key={index}>
                <Table.Td>
                  <Text size="xs" c="dimmed">
                    {[momentInWords(at), side.objectives.find(({ id }) => id === objective)?.name, played]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                  {text}
                  {count !== undefined && count !== points && ` (${count})`}
                  {card.facts
                    .filter(({ key }) => facts.includes(key))
                    .map((fact) => (
                      <Text key={fact.key} size="xs" c="dimmed">
                        {card.sides[fact.statement.side]?.name} · {factInWords(fact)}
                      </Text>
                    ))}
                </Table.Td>
                <Table.Td ta="right">{points}</Table.Td>
              </Table.Tr>
            ))}
            <Table.Tr fw={700}>
              <Table.Th scope="row">{lines.length > 0 ? 'In all' : 'Nothing yet'}</Table.Th>
              <Table.Td ta="right">{sum(lines)}</Table.Td>
            </Table.Tr>
          </Table.Tbody>
        </Table>
      </Dialog>
    </>
  );
}
