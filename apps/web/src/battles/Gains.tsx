import { Badge, Group } from '@mantine/core';
import { total, type BookChange } from '@warledger/rules';
import type { ReactNode } from 'react';
import { signed } from '../ui/words';

function milestone({ type, data }: BookChange): [words: string, colour: string][] {
  if (type === 'RankGained') return [[`Now ${data.rank}`, 'brass']];
  if (type === 'BonusHonourWon') return [['Wins an honour', 'brass']];
  if (type === 'ScarGained') return [[`Scar: ${data.scar}`, 'red']];
  if (type === 'HonourLost') return [[`Loses ${data.honour.name}`, 'red']];
  return type === 'UnitLost' ? [['Lost for good', 'red']] : [];
}

/** What a battle does to one unit's card. */
export function Gains({ changes }: { changes: readonly BookChange[] }): ReactNode {
  const xp = total(changes, ({ type, data }) => (type === 'ExperienceChanged' ? data.amount : 0));
  return (
    <Group gap={4} justify="flex-end">
      {changes.flatMap(milestone).map(([words, colour], index) => (
        <Badge key={index} color={colour}>
          {words}
        </Badge>
      ))}
      <Badge color={xp > 0 ? 'verdigris' : 'gray'}>{signed(xp)} XP</Badge>
    </Group>
  );
}
