import { Group, Text } from '@mantine/core';
import { unitGains, type BookChange, type Card } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { signed } from '../../ui/words';
import { Gains } from '../Gains';
import type { Editing } from './side';

function reason({ type, data }: BookChange): string[] {
  if (type !== 'ExperienceChanged') return [];
  return [`${data.rule} ${signed(data.amount)}${data.lostToCap ? ` (${data.lostToCap} lost to the cap)` : ''}`];
}

export function Preview({ pack, side, cards }: Editing & { cards: readonly Card[] }): ReactNode {
  if (side.units.length === 0) return null;
  return (
    <Section title="What each unit gains">
      <Rows>
        {unitGains(pack, cards, side).map(({ before, changes }) => (
          <li key={before.unitId}>
            <Group justify="space-between" gap={4}>
              <Text fw={500}>{before.name}</Text>
              <Gains changes={changes} />
            </Group>
            <Text size="xs" c="dimmed">
              {changes.flatMap(reason).join(' · ')}
            </Text>
          </li>
        ))}
      </Rows>
    </Section>
  );
}
