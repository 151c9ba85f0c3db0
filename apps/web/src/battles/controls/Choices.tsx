import { Button, Group, Stack, Text } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { WRAPPING } from '../../ui/wrapping';

export interface Choice {
  readonly id: string;
  readonly name: string;
  readonly summary?: string;
}

interface ChoicesProps {
  readonly label: string;
  /** The heading above says the same, so only a screen reader gets the label. */
  readonly labelHidden?: boolean;
  readonly options: readonly Choice[];
  readonly value: readonly (string | undefined)[];
  readonly onChange: (ids: string[]) => void;
  /** Beyond this, a new pick takes the place of the oldest. */
  readonly max?: number;
  readonly disabled?: boolean;
}

/** Each pick takes one tap, where a menu would take two. */
export function Choices({ label, labelHidden, options, value, onChange, max = 1, disabled }: ChoicesProps): ReactNode {
  const labelId = useId();
  const picked = value.filter((id) => id !== undefined);
  const toggle = (id: string): void =>
    onChange(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id].slice(-max));
  return (
    <Stack gap={6} role="group" aria-labelledby={labelId}>
      <Text id={labelId} size="sm" fw={500} hidden={labelHidden}>
        {label}
      </Text>
      <Group gap={6}>
        {options.map(({ id, name }) => (
          <Button
            key={id}
            {...WRAPPING}
            px="sm"
            fw={500}
            variant={picked.includes(id) ? 'filled' : 'default'}
            aria-pressed={picked.includes(id)}
            disabled={disabled}
            onClick={() => toggle(id)}
          >
            {name}
          </Button>
        ))}
      </Group>
      {options
        .filter(({ id, summary }) => summary && picked.includes(id))
        .map(({ id, name, summary }) => (
          <Text key={id} size="sm" c="dimmed">
            {name}: {summary}
          </Text>
        ))}
    </Stack>
  );
}

export function unitChoices(units: readonly { unitId: string; name: string }[]): Choice[] {
  return units.map(({ unitId, name }) => ({ id: unitId, name }));
}
