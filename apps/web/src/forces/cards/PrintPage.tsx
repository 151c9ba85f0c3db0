import { Button, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { supplyUsed, total } from '@warledger/rules';
import { Page } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { count } from '../../ui/words';
import { ForceLink, InForce, useForce } from '../force';
import classes from './card.module.css';
import { CardFace, sheetLine } from './CardFace';

export function Component(): ReactNode {
  return (
    <InForce>
      <Print />
    </InForce>
  );
}

function Print(): ReactNode {
  const { force } = useForce();
  const fielded = useSearchParams()[0].get('units')?.split(',');
  // An army of an earlier battle may hold units that have left since.
  const cards = fielded
    ? [...force.cards, ...force.departed].filter(({ unitId }) => fielded.includes(unitId))
    : force.cards;
  const totals = [
    count(cards.length, 'unit'),
    count(supplyUsed(cards), 'point'),
    count(
      total(cards, (card) => card.crusadePoints),
      'Crusade point',
    ),
  ];
  return (
    <Page
      title="Crusade cards"
      lead={
        <>
          <ForceLink /> · {totals.join(' · ')}
        </>
      }
      actions={cards.length > 0 && <Button onClick={() => window.print()}>Print</Button>}
    >
      <div className={classes.sheet}>
        {cards.length === 0 && <Empty>There is no card to print.</Empty>}
        {cards.map((card) => (
          <Paper key={card.unitId} component="article" p="md" className={classes.printed}>
            <Title order={2}>{card.name}</Title>
            <Text size="sm" c="dimmed" mb="xs">
              {sheetLine(card)}
            </Text>
            <CardFace card={card} />
            <Text size="xs" c="dimmed" ta="right">
              {force.name} · {card.name}
            </Text>
          </Paper>
        ))}
      </div>
    </Page>
  );
}
