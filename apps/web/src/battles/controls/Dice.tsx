import { Button, Group, Text } from '@mantine/core';
import type { Die } from '@warledger/rules';
import type { ReactNode } from 'react';

const FACES = [1, 2, 3, 4, 5, 6];

interface DieFacesProps {
  readonly label: string;
  readonly value?: Die;
  readonly onChange: (die: Die) => void;
}

/** For a die rolled at the table. */
export function DieFaces({ label, value, onChange }: DieFacesProps): ReactNode {
  return (
    <Group gap={6} role="group" aria-label={label}>
      {FACES.map((face) => (
        <Button
          key={face}
          w={44}
          h={44}
          p={0}
          variant={value?.value === face ? 'filled' : 'default'}
          aria-pressed={value?.value === face}
          onClick={() => onChange({ value: face, source: 'table' })}
        >
          {face}
        </Button>
      ))}
    </Group>
  );
}

/** "4, rolled by Warledger". */
export function diceInWords(dice: readonly Die[]): string {
  const kind = dice.every(({ source }) => source === 'platform') ? 'by Warledger' : 'at the table';
  return `${dice.map(({ value }) => value).join(', ')}, rolled ${kind}`;
}

export function Rolled({ dice }: { dice: readonly Die[] }): ReactNode {
  return <Text size="sm">{diceInWords(dice)}</Text>;
}
