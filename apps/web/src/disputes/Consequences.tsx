import { Alert, Badge, Group, Radio, SimpleGrid, Stack, Table, Text, Title } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Line } from '../console/Line';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { cardRows, standingRows, type Row } from './before-and-after';

interface Choosing {
  readonly letStand: readonly string[];
  readonly onLetStand: (letStand: string[]) => void;
}

interface ConsequencesProps extends Choosing {
  readonly battle: Schemas['Battle'];
  readonly preview: Schemas['RulingPreview'];
}

export function Consequences({
  battle,
  preview: { ruling, forces, standings },
  ...choosing
}: ConsequencesProps): ReactNode {
  const nameOf = (id: string): string => battle.forces.find(({ forceId }) => forceId === id)?.name ?? 'A force';
  const result = ruling.result?.sides.map(({ forceId, vp }) => `${nameOf(forceId)} ${vp}`).join(', ');
  const uncounted = ruling.voided ? 'The battle would count for nothing.' : 'The result would not be confirmed.';
  return (
    <Section title="What would change">
      <Text role="status">{result ? `The result would count: ${result}.` : uncounted} Nothing is recorded yet.</Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl">
        {forces.map(({ forceId, after, changes, dependants, rpDebt, brokenRules }) => (
          <Stack key={forceId} role="group" aria-label={`Cards of ${after.name}`} gap="xs" miw={0}>
            <Title order={3}>{after.name}</Title>
            <BeforeAndAfter rows={cardRows(changes)} none="Its cards stay as they are." />
            {rpDebt > 0 && (
              <Alert color="brass" role="note">
                {after.name} would owe {rpDebt} RP.
              </Alert>
            )}
            {brokenRules.map((rule) => (
              <Alert key={rule} color="red" role="note" title="This would break a rule">
                {rule}
              </Alert>
            ))}
            {ruling.sides
              .find((each) => each.forceId === forceId)
              ?.side.warnings.map((warning) => (
                <Alert key={warning} color="brass" role="note">
                  {warning}
                </Alert>
              ))}
            {dependants.length > 0 && (
              <>
                <Text fw={600}>Later choices that depend on this battle</Text>
                <Rows>
                  {dependants.map((dependant) => (
                    <Dependant key={dependant.choiceId} dependant={dependant} {...choosing} />
                  ))}
                </Rows>
              </>
            )}
          </Stack>
        ))}
        <Stack role="group" aria-label="Standings and ratings" gap="xs" miw={0}>
          <Title order={3}>Standings and ratings</Title>
          <BeforeAndAfter rows={standingRows(standings)} none="They stay as they are." />
        </Stack>
      </SimpleGrid>
    </Section>
  );
}

function BeforeAndAfter({ rows, none }: { rows: readonly Row[]; none: string }): ReactNode {
  if (rows.length === 0) return <Text c="dimmed">{none}</Text>;
  return (
    <Table horizontalSpacing={4} verticalSpacing={4} layout="fixed">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="46%">What</Table.Th>
          <Table.Th>Before</Table.Th>
          <Table.Th>After</Table.Th>
        </Table.Tr>
      </Table.Thead>
      {[...new Set(rows.map(({ id }) => id))].map((id) => {
        const own = rows.filter((row) => row.id === id);
        return (
          <Table.Tbody key={id}>
            <Table.Tr bg="var(--page)">
              <Table.Th colSpan={3} scope="rowgroup">
                {own[0]?.name}
              </Table.Th>
            </Table.Tr>
            {own.map(({ what, before, after }) => (
              <Table.Tr key={what}>
                <Table.Td>{what}</Table.Td>
                <Table.Td c="dimmed">{before}</Table.Td>
                <Table.Td fw={600}>{after}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        );
      })}
    </Table>
  );
}

function Dependant({
  dependant: { choiceId, summary, because, outcome },
  letStand,
  onLetStand,
}: Choosing & { dependant: Schemas['CardsPreview']['dependants'][number] }): ReactNode {
  const spared = letStand.includes(choiceId);
  return (
    <Line title={summary} detail={because}>
      {outcome !== 'revoked' && !spared ? (
        <Badge>{outcome === 'reinstated' ? 'Comes back' : 'Stands'}</Badge>
      ) : (
        <Group role="radiogroup" aria-label={summary}>
          <Radio
            name={choiceId}
            size="md"
            label="Revoke"
            checked={!spared}
            onChange={() => onLetStand(letStand.filter((id) => id !== choiceId))}
          />
          <Radio
            name={choiceId}
            size="md"
            label="Let stand"
            checked={spared}
            onChange={() => onLetStand([...letStand, choiceId])}
          />
        </Group>
      )}
    </Line>
  );
}
