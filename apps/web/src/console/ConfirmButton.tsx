import { Text, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../api/api';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';

interface Question {
  readonly label: string;
  readonly send: () => Promise<unknown>;
  /** What will happen. */
  readonly children: ReactNode;
}

/** Asks before a step that is hard to take back. */
export function ConfirmButton({
  label,
  title,
  send,
  children,
  ...button
}: Question & { readonly title: string } & Omit<ButtonProps, 'children'>): ReactNode {
  return (
    <DialogButton label={label} title={title} {...button}>
      {(close) => (
        <Confirmation label={label} send={send} close={close}>
          {children}
        </Confirmation>
      )}
    </DialogButton>
  );
}

export function Confirmation({ label, send, close, children }: Question & { readonly close: () => void }): ReactNode {
  const change = useChange(send, close);
  return (
    <Form action={label} change={change} onSubmit={() => change.mutate()} danger>
      <Text>{children}</Text>
    </Form>
  );
}
