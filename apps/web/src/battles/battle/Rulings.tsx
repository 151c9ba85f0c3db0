import { Badge, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { count } from '../../ui/words';
import type { BattleInView } from './view';
import { Written } from './Written';

const VERDICTS = {
  upheld: 'The report was upheld',
  amended: 'The battle was amended',
  voided: 'The battle was voided',
  reversed: 'An earlier ruling was reversed',
};

export function Rulings({ battle: { rulings } }: BattleInView): ReactNode {
  if (rulings.length === 0) return null;
  return (
    <Section title="Rulings">
      <Rows>
        {rulings.map(({ rulingId, verdict, inForce, ownGame, letStand, reason, at, memberId }) => (
          <Stack component="li" key={rulingId} gap={4}>
            <Group gap="xs">
              <Text fw={600}>{VERDICTS[verdict]}</Text>
              {!inForce && <Badge color="gray">Since reversed</Badge>}
              {ownGame && <Badge color="brass">The organiser's own game</Badge>}
              {letStand.length > 0 && <Badge color="gray">{count(letStand.length, 'later choice')} let stand</Badge>}
            </Group>
            <Written of={{ text: reason, at, memberId }} what="reason" />
          </Stack>
        ))}
      </Rows>
    </Section>
  );
}
