import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChange } from '../../api/api';
import { Form } from '../../ui/Form';

/** Starts at the end of the day, some days after now or after a later time. */
export function DeadlineField({ days, after }: { days: number; after?: string }): ReactNode {
  const day = new Date(Math.max(Date.now(), after ? Date.parse(after) : 0));
  day.setDate(day.getDate() + days);
  const date = new Date(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate())).toISOString().slice(0, 10);
  return (
    <TextInput
      type="datetime-local"
      name="deadline"
      label="Deadline"
      description="In your own time zone."
      defaultValue={`${date}T23:59`}
      max="9999-12-31T23:59"
      required
    />
  );
}

export function deadlineIn(text: (name: string) => string): string {
  return new Date(text('deadline')).toISOString();
}

interface ExtendProps {
  readonly deadline: string;
  readonly send: (body: { deadline: string }) => Promise<unknown>;
  readonly close: () => void;
}

export function Extend({ deadline, send, close }: ExtendProps): ReactNode {
  const change = useChange(send, close);
  return (
    <Form action="Extend" change={change} onSubmit={(text) => change.mutate({ deadline: deadlineIn(text) })}>
      <DeadlineField days={7} after={deadline} />
    </Form>
  );
}
