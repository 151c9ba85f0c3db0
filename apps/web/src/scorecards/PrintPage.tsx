import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../ui/Page';
import { MissionMap } from './MissionMap';
import { OnRecord } from './OnRecord';
import classes from './print.module.css';
import { Breakdown } from './Scores';
import { WithCard } from './WithCard';
import { stateInWords, termsOf, titleOf } from './words';

export function Component(): ReactNode {
  return (
    <WithCard>
      {(card) => {
        const objectives = new Map(card.sides.flatMap((side) => side.objectives).map((each) => [each.id, each]));
        return (
          <Page
            title={titleOf(card)}
            lead={`${termsOf(card)} · ${stateInWords(card)}`}
            actions={<Button onClick={() => print()}>Print</Button>}
          >
            <Stack className={classes.sheet}>
              <OnRecord card={card} />
              <Breakdown card={card} ruled />
              <SimpleGrid cols={2}>
                {card.sides.map(({ name, total }, index) => (
                  <Text key={index} className={classes.signature}>
                    {name}: {card.turns > 0 ? <b>{total}</b> : '______'} VP. Signed
                  </Text>
                ))}
              </SimpleGrid>
              <SimpleGrid cols={{ base: 1, xs: 2 }} style={{ alignItems: 'start' }}>
                <MissionMap card={card} />
                <Stack gap="xs">
                  {[...objectives.values()].map(({ id, name, summary }) => (
                    <Text key={id} size="sm">
                      <b>{name}.</b> {summary}
                    </Text>
                  ))}
                </Stack>
              </SimpleGrid>
            </Stack>
          </Page>
        );
      }}
    </WithCard>
  );
}
