import { ActionIcon, Group, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface StepperProps {
  /** What is counted: "kills by Boyz". */
  readonly label: string;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
  readonly min?: number;
  readonly max?: number;
}

export function Stepper({ label, value = 0, onChange, min = 0, max = 200 }: StepperProps): ReactNode {
  // A disabled button would drop the keyboard's focus.
  const step = (words: string, next: number, icon: ReactNode): ReactNode => {
    const open = next >= min && next <= max;
    return (
      <ActionIcon
        size={44}
        variant="default"
        aria-label={`${words} ${label}`}
        aria-disabled={!open}
        opacity={open ? 1 : 0.35}
        onClick={() => open && onChange(next)}
      >
        {icon}
      </ActionIcon>
    );
  };
  return (
    <Group gap={0} wrap="nowrap" flex="none">
      {step('Fewer', value - 1, <IconMinus size={18} aria-hidden />)}
      <Text component="output" aria-label={label} w={28} ta="center" fw={600} c={value ? undefined : 'dimmed'}>
        {value}
      </Text>
      {step('More', value + 1, <IconPlus size={18} aria-hidden />)}
    </Group>
  );
}

export function StepperLine({ caption, ...stepper }: StepperProps & { caption: string }): ReactNode {
  return (
    <Group justify="space-between" wrap="nowrap">
      <Text size="sm">{caption}</Text>
      <Stepper {...stepper} />
    </Group>
  );
}
