import { Button, Code, Group, Stack, Text } from '@mantine/core';
import type { Answer } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { Refusal } from '../ui/states';
import { When } from '../ui/When';

type Parked = Answer<'get', '/api/v1/admin/condition'>['parked'][number];

export function ParkedLeague({ parked }: { parked: Parked }): ReactNode {
  const { service, leagueId, leagueName, reason, since, waiting, arrivalId } = parked;
  const retry = useChange((discard?: string) =>
    api.post('/api/v1/admin/retries', { body: { service, leagueId, discard } }),
  );
  return (
    <Stack component="li" gap="xs" align="flex-start">
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        <b>{leagueName ?? leagueId}</b> has stopped in {service} since <When at={since} />.{' '}
        {waiting === 1 ? '1 commit waits' : `${waiting.toLocaleString()} commits wait`}.
      </Text>
      <Code style={{ overflowWrap: 'anywhere' }}>{reason}</Code>
      <Group gap="xs">
        <Button size="xs" loading={retry.isPending} onClick={() => retry.mutate(undefined)}>
          Retry
        </Button>
        {arrivalId && (
          <Button size="xs" variant="default" disabled={retry.isPending} onClick={() => retry.mutate(arrivalId)}>
            Discard this copy and retry
          </Button>
        )}
      </Group>
      {retry.isSuccess && (
        <Text size="sm" c="dimmed" role="status">
          Its commits are being sent again. The league leaves this list when it has resumed.
        </Text>
      )}
      <Refusal error={retry.error} />
    </Stack>
  );
}
