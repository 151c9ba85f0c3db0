import { Badge, Button, Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { withMoment } from '../../history/moment';
import { AddFromCatalogue } from '../../catalogues/AddFromCatalogue';
import { DialogButton } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { QuietLink } from '../../ui/QuietLink';
import { Rows } from '../../ui/Rows';
import { Empty } from '../../ui/states';
import { count } from '../../ui/words';
import { CardFigure } from '../figures';
import { useForce, type Card } from '../force';
import { RestoreUnit } from '../units/UnitActions';

const COLUMNS = [
  ['Points', 'points'],
  ['XP', 'xp'],
  ['Crusade points', 'crusadePoints'],
] as const;

export function Units(): ReactNode {
  const { force, pack, address, mayChange } = useForce();
  const { cards } = force;
  const actions = mayChange && !pack.policies.rosterLocked && (
    <Group gap="xs">
      <Button component={Link} to={`${address}/import`} variant={cards.length === 0 ? 'filled' : 'default'}>
        Import a list
      </Button>
      {cards.length > 0 && (
        <Button component={Link} to={`${address}/update`} variant="default">
          Update from a list
        </Button>
      )}
      <DialogButton label="Add a unit">{(close) => <AddFromCatalogue onDone={close} />}</DialogButton>
    </Group>
  );
  return (
    <Section title="Order of Battle" actions={actions}>
      {cards.length === 0 ? (
        <Empty>No unit has joined yet.</Empty>
      ) : (
        <Table horizontalSpacing={4}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th style={{ verticalAlign: 'bottom' }}>Unit</Table.Th>
              {COLUMNS.map(([label]) => (
                <Table.Th key={label} ta="right" w={56} style={{ verticalAlign: 'bottom' }}>
                  {label}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {cards.map((card) => (
              <Table.Tr key={card.unitId}>
                <Table.Td style={{ overflowWrap: 'anywhere' }}>
                  <UnitLine card={card} />
                </Table.Td>
                {COLUMNS.map(([label, figure]) => (
                  <Table.Td key={label} ta="right">
                    <CardFigure card={card} label={label} of={(history) => history[figure]}>
                      {card[figure]}
                    </CardFigure>
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Section>
  );
}

function UnitLink({ card }: { card: Card }): ReactNode {
  const { address, at } = useForce();
  return (
    <QuietLink to={withMoment(`${address}/units/${card.unitId}`, at)} fw={600}>
      {card.name}
    </QuietLink>
  );
}

function UnitLine({ card }: { card: Card }): ReactNode {
  const { name, datasheet, rank, honours, scars, splitGroup } = card;
  const facts = [
    datasheet !== name && datasheet,
    !card.gainsNoExperience && rank,
    honours.length > 0 && count(honours.length, 'honour'),
    scars.length > 0 && count(scars.length, 'scar'),
    splitGroup && `part of ${splitGroup}`,
  ];
  return (
    <>
      <Group gap={6}>
        <UnitLink card={card} />
        {card.honoursToChoose > 0 && <Badge color="brass">Honour due</Badge>}
      </Group>
      <Text size="xs" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

export function DepartedUnits(): ReactNode {
  const { departed } = useForce().force;
  if (departed.length === 0) return null;
  return (
    <Section title="Departed units">
      <Rows>
        {departed.map((card) => (
          <li key={card.unitId}>
            <Group justify="space-between" gap="xs">
              <div>
                <UnitLink card={card} />
                <Text size="xs" c="dimmed">
                  {card.departed === 'lost' ? 'Lost for good' : 'Removed'} · {card.points} points · {card.xp} XP
                </Text>
              </div>
              <RestoreUnit card={card} />
            </Group>
          </li>
        ))}
      </Rows>
    </Section>
  );
}
