import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import type { Member } from '../lists';

export function Rename({ member, close }: { member: Member; close: () => void }): ReactNode {
  const params = { path: { league: useLeague().id, memberId: member.memberId } };
  const change = useChange(
    (name: string) => api.put('/api/v1/leagues/{league}/members/{memberId}/name', { params, body: { name } }),
    close,
  );
  return (
    <Form action="Save the name" change={change} onSubmit={(text) => change.mutate(text('name').trim())}>
      <TextInput
        name="name"
        label="Name in this league"
        defaultValue={member.name}
        maxLength={100}
        required
        data-autofocus
      />
    </Form>
  );
}
