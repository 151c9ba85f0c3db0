import { Button, Stack, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { WRAPPING } from '../ui/wrapping';
import { Refusal } from '../ui/states';
import { useStep, type Step } from './reads';

/** A step that takes one tap, with its refusal beneath it. */
export function StepButton({ step, onDone, ...button }: ButtonProps & { step: Step; onDone?: () => void }): ReactNode {
  const change = useStep(onDone);
  return (
    <Stack gap="xs" align="flex-start" maw="100%">
      <Button {...WRAPPING} {...button} loading={change.isPending} onClick={() => change.mutate(step)} />
      <Refusal error={change.error} />
    </Stack>
  );
}
