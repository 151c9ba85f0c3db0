import { Button, Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { useForce } from '../force';
import { MemberSelect } from '../MemberSelect';

type Force = Pick<Schemas['ForceSummary'], 'forceId' | 'name' | 'memberId'>;

interface ActionProps {
  readonly force: Force;
  readonly onDone: () => void;
}

export function ForceActions(): ReactNode {
  const { roster, mayChange } = useForce();
  return mayChange && <RenameAndHandOver force={roster} />;
}

export function RenameAndHandOver({ force }: { force: Force }): ReactNode {
  const { isOrganiser } = useLeague();
  return (
    <>
      <DialogButton label="Rename" title="Rename the force">
        {(close) => <Rename force={force} onDone={close} />}
      </DialogButton>
      {isOrganiser && (
        <DialogButton label="Hand over" title="Hand the force over">
          {(close) => <HandOver force={force} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
}

function Rename({ force, onDone }: ActionProps): ReactNode {
  const path = { league: useLeague().id, forceId: force.forceId };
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

function HandOver({ force, onDone }: ActionProps): ReactNode {
  const path = { league: useLeague().id, forceId: force.forceId };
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
