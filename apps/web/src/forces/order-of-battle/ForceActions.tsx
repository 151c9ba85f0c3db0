import { Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { useForce } from '../force';
import { MemberSelect } from '../MemberSelect';

export function ForceActions(): ReactNode {
  const { isOrganiser } = useLeague();
  if (!useForce().mayChange) return null;
  return (
    <>
      <DialogButton label="Rename" title="Rename the force">
        {(close) => <Rename onDone={close} />}
      </DialogButton>
      {isOrganiser && (
        <DialogButton label="Hand over" title="Hand the force over">
          {(close) => <HandOver onDone={close} />}
        </DialogButton>
      )}
    </>
  );
}

function Rename({ onDone }: { onDone: () => void }): ReactNode {
  const { force, path } = useForce();
  const rename = useChange(
    (name: string) => api.patch('/api/v1/leagues/{league}/forces/{forceId}', { params: { path }, body: { name } }),
    onDone,
  );
  return (
    <Form action="Save" change={rename} onSubmit={(text) => rename.mutate(text('name'))}>
      <TextInput name="name" label="Name" defaultValue={force.name} required data-autofocus />
    </Form>
  );
}

function HandOver({ onDone }: { onDone: () => void }): ReactNode {
  const { force, path } = useForce();
  const handOver = useChange(
    (memberId: string) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/hand-over', { params: { path }, body: { memberId } }),
    onDone,
  );
  return (
    <Form action="Hand it over" change={handOver} onSubmit={(text) => handOver.mutate(text('memberId'))}>
      <Text size="sm">{force.name} goes to its new player with all its history.</Text>
      <MemberSelect label="New player" initially={force.memberId} />
    </Form>
  );
}

export function Downloads(): ReactNode {
  const { path, at } = useForce();
  return (
    [
      ['csv', 'Download CSV'],
      ['xlsx', 'Download xlsx'],
    ] as const
  ).map(([format, label]) => {
    const query = new URLSearchParams({ format, ...(at !== undefined && { at }) }).toString();
    return (
      <Button
        key={format}
        component="a"
        href={`/api/v1/leagues/${path.league}/cards/${path.forceId}/export?${query}`}
        download
        variant="default"
      >
        {label}
      </Button>
    );
  });
}
