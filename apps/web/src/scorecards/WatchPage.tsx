import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page } from '../ui/Page';
import { MissionMap } from './MissionMap';
import { OnRecord } from './OnRecord';
import { Breakdown, Totals } from './Scores';
import { WithCard } from './WithCard';
import { termsOf, titleOf } from './words';

export function Component(): ReactNode {
  return (
    <WithCard>
      {(card) => (
        <Page title={titleOf(card)} lead={termsOf(card)}>
          <OnRecord card={card} />
          <Totals card={card} large />
          <SimpleGrid cols={{ base: 1, md: card.mission?.map ? 2 : 1 }} style={{ alignItems: 'start' }}>
            <MissionMap card={card} />
            <Stack miw={0}>
              <Breakdown card={card} />
            </Stack>
          </SimpleGrid>
        </Page>
      )}
    </WithCard>
  );
}
