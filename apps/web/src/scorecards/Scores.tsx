import { Box, Paper, SimpleGrid, Stack, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../ui/Page';
import { Figure } from './Figure';
import { SideMark } from './MissionMap';
import { SIDES, type Card, type CardSide, type Line } from './reads';
import { stateInWords } from './words';

export function Totals({ card, large }: { card: Card; large?: boolean }): ReactNode {
  return (
    <Paper component="section" aria-label="Score" p="sm">
      <SimpleGrid cols={2} spacing="sm">
        {SIDES.map((index) => {
          const side = card.sides[index];
          const cp = side?.army && side.commandPoints;
          return (
            side && (
              <Stack key={index} gap={0} ta="center" align="center">
                <Box ff="var(--serif)" fz={large ? 88 : 44} lh={1.2} fw={600}>
                  <Figure card={card} side={side} title="total" lines={side.lines} />
                </Box>
                <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
                  <SideMark side={index} /> {side.name}
                </Text>
                <Text size="sm" c="dimmed" component="div">
                  {card.attacker !== undefined && (card.attacker === index ? 'Attacker' : 'Defender')}
                  {cp && (
                    <div>
                      {cp.starting} CP to start, <Figure card={card} side={side} title="CP gained" lines={cp.lines} />{' '}
                      gained
                    </div>
                  )}
                  {card.turns > 0 && side.projected !== side.total && <div>{side.projected} if it ended now</div>}
                </Text>
              </Stack>
            )
          );
        })}
      </SimpleGrid>
      <Text ta="center" size="sm" mt="xs" role="status">
        {stateInWords(card)}
      </Text>
    </Paper>
  );
}

function rowsOf({ objectives, lines }: CardSide): { name: string; summary?: string; lines: Line[] }[] {
  const rest = lines.filter(({ objective }) => !objective);
  const others = [
    { name: 'Battle Ready', lines: rest.filter(({ part }) => part === 'battle-ready') },
    { name: 'Caps', lines: rest.filter(({ part, kind }) => part !== 'battle-ready' && kind !== 'concession') },
    { name: 'Concession', lines: rest.filter(({ kind }) => kind === 'concession') },
  ];
  return [
    ...objectives.map((each) => ({ ...each, lines: lines.filter(({ objective }) => objective === each.id) })),
    ...others.filter((row) => row.lines.length > 0),
  ];
}

/** Each side's objectives by round. On paper, the empty cells leave room to write. */
export function Breakdown({ card, ruled }: { card: Card; ruled?: boolean }): ReactNode {
  const rounds = Array.from({ length: card.rounds }, (_, index) => index + 1);
  return card.sides.map((side, index) => (
    <Section key={index} title={side.name}>
      <Box style={{ overflowX: 'auto' }}>
        <Table horizontalSpacing={3} withColumnBorders={ruled} aria-label={`VP of ${side.name} by round`}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Objective</Table.Th>
              {[...rounds, 'End', 'VP'].map((column) => (
                <Table.Th key={column} ta="center" w={ruled ? '8%' : 30}>
                  {column}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rowsOf(side).map(({ name, summary, lines }, row) => (
              <Table.Tr key={row} ta="center">
                <Table.Th scope="row" fw={500}>
                  {name}
                </Table.Th>
                {[...rounds, undefined].map((round) => {
                  const scored = lines.filter(({ at }) => at.round === round);
                  const title = `${name}, ${round ? `round ${round}` : 'outside the rounds'}`;
                  return (
                    <Table.Td key={round ?? 0}>
                      {scored.length > 0 && <Figure card={card} side={side} title={title} lines={scored} />}
                    </Table.Td>
                  );
                })}
                <Table.Td fw={700}>
                  {(lines.length > 0 || !ruled) && (
                    <Figure card={card} side={side} title={name} lines={lines} note={summary} />
                  )}
                </Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Box>
    </Section>
  ));
}
