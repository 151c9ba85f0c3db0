import { TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';

/** Starts at the end of the day, some days after now or after a later time. */
export function DeadlineField({ days, after }: { days: number; after?: string }): ReactNode {
  const zone = useLeague().timeZone;
  const date = DateTime.fromMillis(Math.max(Date.now(), after ? Date.parse(after) : 0), { zone })
    .plus({ days })
    .toISODate();
  return (
    <TextInput
      type="datetime-local"
      name="deadline"
      label="Deadline"
      description={`In ${zone} time.`}
      defaultValue={`${date}T23:59`}
      max="9999-12-31T23:59"
      required
    />
  );
}

/** The field is in the league's time zone. The server names a time that cannot be read. */
export function deadlineIn(text: (name: string) => string, zone: string): string {
  return DateTime.fromISO(text('deadline'), { zone }).toISO() ?? text('deadline');
}

interface ExtendProps {
  readonly deadline: string;
  readonly send: (body: { deadline: string }) => Promise<unknown>;
  readonly close: () => void;
}

export function Extend({ deadline, send, close }: ExtendProps): ReactNode {
  const { timeZone } = useLeague();
  const change = useChange(send, close);
  return (
    <Form action="Extend" change={change} onSubmit={(text) => change.mutate({ deadline: deadlineIn(text, timeZone) })}>
      <DeadlineField days={7} after={deadline} />
    </Form>
  );
}
