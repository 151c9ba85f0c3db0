import { Button, Stack, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../../api/api';
import { Refusal } from '../../ui/states';
import { WRAPPING } from '../../ui/wrapping';

interface ActionProps extends ButtonProps {
  readonly send: () => Promise<unknown>;
  readonly onDone?: () => unknown;
}

/** A change that takes one tap, with its refusal beneath it. */
export function Action({ send, onDone, ...button }: ActionProps): ReactNode {
  const change = useChange(send, onDone);
  return (
    <Stack gap="xs" align="flex-start">
      <Button {...WRAPPING} {...button} loading={change.isPending} onClick={() => change.mutate()} />
      <Refusal error={change.error} />
    </Stack>
  );
}
