import { Alert, Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { asFile } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { ChooseList } from '../../forces/imports/ChooseList';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import { Refusal } from '../../ui/states';
import { ArmyList, Warnings } from './parts';

interface SubmitListProps {
  readonly forceId: string;
  readonly late: boolean;
  readonly onDone: () => void;
}

export function SubmitList({ forceId, late, onDone }: SubmitListProps): ReactNode {
  const params = { path: { league: useLeague().id, forceId } };
  const pasted = useState('');
  const read = useMutation({
    mutationFn: (list: Blob) =>
      api.post('/api/v1/leagues/{league}/entries/{forceId}/list/preview', { params, ...asFile(list) }),
  });
  const submit = useChange(
    (list: Blob) => api.put('/api/v1/leagues/{league}/entries/{forceId}/list', { params, ...asFile(list) }),
    onDone,
  );
  if (!read.isSuccess) return <ChooseList pasted={pasted} read={read} onList={read.mutate} />;
  const { list, warnings, refusal } = read.data;
  return (
    <Section title="Check your list">
      <Warnings warnings={warnings} />
      <ArmyList list={list} />
      {refusal && <Alert color="red">{refusal.detail}</Alert>}
      <Refusal error={submit.error} />
      <Group gap="xs">
        <Button
          disabled={refusal !== undefined}
          loading={submit.isPending}
          onClick={() => submit.mutate(read.variables)}
        >
          {late ? 'Submit it late' : 'Submit it'}
        </Button>
        <Button variant="default" onClick={read.reset}>
          Choose another
        </Button>
      </Group>
    </Section>
  );
}
