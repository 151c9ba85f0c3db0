import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Refusal } from './states';

interface FormProps {
  /** The words on the button. */
  readonly action: string;
  /** From `useChange`: the button waits on it, and its refusal appears just above. */
  readonly change: { readonly isPending: boolean; readonly error: unknown };
  /** `text` reads a named field, for forms that keep no state of their own. */
  readonly onSubmit: (text: (name: string) => string) => void;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  readonly children?: ReactNode;
}

export function Form({ action, change, onSubmit, danger, disabled, children }: FormProps): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // A dialog's form is inside the page's as far as React is concerned.
        event.stopPropagation();
        if (change.isPending) return;
        const fields = new FormData(event.currentTarget);
        onSubmit((name) => {
          const value = fields.get(name);
          return typeof value === 'string' ? value : '';
        });
      }}
    >
      <Stack gap="sm">
        {children}
        <Refusal error={change.error} />
        <Group>
          <Button type="submit" loading={change.isPending} disabled={disabled} color={danger ? 'red' : undefined}>
            {action}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
