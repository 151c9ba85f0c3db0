import { Button, Group, Stack, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Refusal } from '../../ui/states';
import type { Entry } from '../reads';

/** An organiser's answer to the list on show. */
export function Verdict({ entry, onDone }: { entry: Entry; onDone?: () => void }): ReactNode {
  const { forceId, listDigest, status, late } = entry;
  const params = { path: { league: useLeague().id, forceId } };
  const [rejecting, setRejecting] = useState(false);
  const approve = useChange(
    () => api.post('/api/v1/leagues/{league}/entries/{forceId}/approve', { params, body: { listDigest } }),
    onDone,
  );
  const reject = useChange(
    (reason: string) =>
      api.post('/api/v1/leagues/{league}/entries/{forceId}/reject', { params, body: { listDigest, reason } }),
    () => {
      setRejecting(false);
      onDone?.();
    },
  );
  return (
    <Stack gap="sm" className="no-print">
      <Group gap="xs">
        {status !== 'approved' && (
          <Button loading={approve.isPending} onClick={() => approve.mutate()}>
            {late ? 'Accept it late' : 'Approve'}
          </Button>
        )}
        {status !== 'rejected' && (
          <Button variant="default" aria-expanded={rejecting} onClick={() => setRejecting(!rejecting)}>
            Reject
          </Button>
        )}
      </Group>
      <Refusal error={approve.error} />
      {rejecting && (
        <Form action="Reject the list" change={reject} danger onSubmit={(text) => reject.mutate(text('reason'))}>
          <Textarea
            name="reason"
            label="Reason"
            description="Only its player and organisers read it."
            maxLength={2000}
            required
          />
        </Form>
      )}
    </Stack>
  );
}
