import { Alert, Button, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { api, reads, useChange } from '../../api/api';
import { useLeague, useMemberName } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Page } from '../../ui/Page';
import { Loaded, Refusal } from '../../ui/states';
import { When } from '../../ui/When';
import { Deliveries } from './Deliveries';
import { progressOf, Secret, State, WATCHING } from './parts';
import { Terms } from './Terms';

const WEBHOOK = '/api/v1/leagues/{league}/webhooks/{webhookId}';

const STOPS = {
  paused: 'It is paused. When you resume it, it is sent all that it missed.',
  gone: 'The receiver says that this address is gone. Edit it to give a new one, and resume.',
  failing: 'It failed for three days. When you resume it, it is sent all that it missed.',
  'access-lost': 'Its keeper has left the league. Resume it only if you trust whoever receives it.',
};

const OVERLAPS = [
  { value: '24', label: 'For a day' },
  { value: '168', label: 'For a week' },
  { value: '0', label: 'No longer: it has leaked' },
];

function Rotation({ path }: { path: { league: string; webhookId: string } }): ReactNode {
  const rotate = useChange((overlapHours: number) =>
    api.post(`${WEBHOOK}/secret`, { params: { path }, body: { overlapHours } }),
  );
  if (rotate.data?.secret) return <Secret secret={rotate.data.secret} />;
  return (
    <Form action="Make the secret" change={rotate} onSubmit={(text) => rotate.mutate(Number(text('overlap')))}>
      <NativeSelect name="overlap" label="The old secret also signs" data={OVERLAPS} />
    </Form>
  );
}

export function Component(): ReactNode {
  const { id: league, home } = useLeague();
  const params = { path: { league, webhookId: useParams().webhookId ?? '' } };
  const nameOf = useMemberName();
  const query = reads.useQuery('get', WEBHOOK, { params }, WATCHING);
  const run = useChange((active: boolean) => api.patch(WEBHOOK, { params, body: { active } }));
  return (
    <Loaded query={query}>
      {(hook) => (
        <Page
          title={hook.name}
          lead={
            <Group gap="xs">
              <State hook={hook} />
              {hook.origin} · {progressOf(hook)} · kept by {nameOf(hook.keeper)}
            </Group>
          }
          actions={
            <>
              {hook.state === 'retrying' && <Button onClick={() => run.mutate(true)}>Retry now</Button>}
              <Button variant={hook.stopped ? 'filled' : 'default'} onClick={() => run.mutate(Boolean(hook.stopped))}>
                {hook.stopped ? 'Resume' : 'Pause'}
              </Button>
              <DialogButton label="Edit">
                {(close) => <Terms kind={hook.kind} hook={hook} close={close} />}
              </DialogButton>
              {hook.kind === 'signed' && (
                <DialogButton label="New secret">{() => <Rotation path={params.path} />}</DialogButton>
              )}
              <Button component={Link} to={`${home}/console/webhooks`} variant="default">
                All webhooks
              </Button>
            </>
          }
        >
          <Refusal error={run.error} />
          {hook.stopped && <Alert color="brass">{STOPS[hook.stopped]}</Alert>}
          {hook.retryAt && (
            <Alert color="brass">
              The last delivery failed, and later events wait behind it. Next try: <When at={hook.retryAt} />.
            </Alert>
          )}
          {hook.previousSecretUntil && (
            <Text size="sm">
              The old secret also signs until <When at={hook.previousSecretUntil} />.
            </Text>
          )}
          <Deliveries path={params.path} />
        </Page>
      )}
    </Loaded>
  );
}
