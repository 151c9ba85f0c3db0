import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { useForce, type Card } from './force';

/** For the counters of a card or, without one, of the force. */
export function MoveCounter({ card }: { card?: Card }): ReactNode {
  const { force, mayChange } = useForce();
  const { counters } = card ?? force;
  if (!mayChange || counters.length === 0) return null;
  return (
    <DialogButton label="Move a counter">
      {(close) => <Move counters={counters} unitId={card?.unitId} onDone={close} />}
    </DialogButton>
  );
}

function Move({
  counters,
  unitId,
  onDone,
}: {
  counters: Card['counters'];
  unitId?: string;
  onDone: () => void;
}): ReactNode {
  const { path } = useForce();
  const move = useChange(
    (body: { counter: string; amount: number }) =>
      api.post('/api/v1/leagues/{league}/cards/{forceId}/counters', { params: { path }, body: { ...body, unitId } }),
    onDone,
  );
  return (
    <Form
      action="Move it"
      change={move}
      onSubmit={(text) => move.mutate({ counter: text('counter'), amount: Number(text('amount')) })}
    >
      <NativeSelect
        name="counter"
        label="Counter"
        data={counters.map(({ id, name, value }) => ({ value: id, label: `${name} (now ${value})` }))}
      />
      <TextInput
        name="amount"
        type="number"
        label="Amount"
        description="Below 0 takes away."
        defaultValue={1}
        required
      />
    </Form>
  );
}
