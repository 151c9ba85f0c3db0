import { SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

interface ScoreFieldsProps {
  readonly names: readonly string[];
  readonly value: readonly string[];
  readonly onChange: (value: string[]) => void;
  readonly maxVp: number;
}

export function isScore(typed: string, maxVp: number): boolean {
  return /^\d+$/.test(typed.trim()) && Number(typed) <= maxVp;
}

export function ScoreFields({ names, value, onChange, maxVp }: ScoreFieldsProps): ReactNode {
  return (
    <SimpleGrid cols={2} spacing="sm" style={{ alignItems: 'end' }}>
      {value.map((typed, index) => (
        <TextInput
          key={index}
          label={`VP of ${names[index] ?? 'the opponent'}`}
          inputMode="numeric"
          autoComplete="off"
          size="md"
          styles={{ input: { height: 48, fontSize: 22, fontWeight: 600 }, label: { fontSize: 14 } }}
          value={typed}
          error={typed !== '' && !isScore(typed, maxVp) && `A whole number up to ${maxVp}`}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(event) => onChange(value.with(index, event.currentTarget.value))}
        />
      ))}
    </SimpleGrid>
  );
}
