import { Alert, Button, Group, NativeSelect, Text, Textarea } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { usePages } from '../../api/pages';
import { useLeague, useMemberName } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Page, Section } from '../../ui/Page';
import { Paged } from '../../ui/Paged';
import { Rows } from '../../ui/Rows';
import { Refusal } from '../../ui/states';
import { When } from '../../ui/When';
import { count } from '../../ui/words';
import { Line } from '../Line';

type Import = Schemas['SubmittedImport'];

export function Component(): ReactNode {
  const league = useLeague().id;
  const [status, setStatus] = useState<Import['status']>('waiting');
  const pages = usePages(['imports', league, status], async (after: number | undefined) => {
    const params = { path: { league }, query: { status, after, limit: 10 } };
    const { imports, next } = await api.get('/api/v1/leagues/{league}/forces/imports', { params });
    return [imports, next];
  });
  const filter = (
    <NativeSelect
      aria-label="Which imports"
      value={status}
      onChange={(event) => setStatus(event.currentTarget.value as Import['status'])}
    >
      <option value="waiting">Waiting</option>
      <option value="approved">Approved</option>
      <option value="rejected">Rejected</option>
      <option value="withdrawn">Withdrawn</option>
    </NativeSelect>
  );
  return (
    <Page
      title="Imports"
      lead="A list that brings XP, honours or RP from elsewhere needs approval. To import members and results, go to Standings."
      actions={filter}
    >
      <Paged pages={pages} empty={status === 'waiting' ? 'No import is waiting.' : `No import has been ${status}.`}>
        {(imports) => imports.map((each) => <Submitted key={each.importId} submitted={each} />)}
      </Paged>
    </Page>
  );
}

function balanceOf({ rp, supplyLimit, battles, victories }: Import['openingBalance']): string {
  return [
    rp !== undefined && `${rp} RP`,
    supplyLimit !== undefined && `Supply Limit ${supplyLimit}`,
    battles !== undefined && count(battles, 'battle'),
    victories !== undefined && count(victories, 'victory', 'victories'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function pastOf({ past = {} }: Schemas['ImportedUnit']): string {
  const { xp, honours = [], scars = [], honoursDue, legendaryVeterans, tallies } = past;
  return [
    xp && `${xp} XP`,
    honours.length && `Honours: ${honours.map(({ name }) => name).join(', ')}`,
    scars.length && `Scars: ${scars.join(', ')}`,
    honoursDue && `${count(honoursDue, 'honour')} due`,
    legendaryVeterans && 'Legendary Veterans',
    tallies?.battles && count(tallies.battles, 'battle'),
    tallies?.kills && count(tallies.kills, 'kill'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function Submitted({ submitted }: { submitted: Import }): ReactNode {
  const { importId, forceId, forceName, memberId, status, submittedAt, units, warnings, reason } = submitted;
  const params = { path: { league: useLeague().id, forceId, importId } };
  const nameOf = useMemberName();
  const approve = useChange(() =>
    api.post('/api/v1/leagues/{league}/forces/{forceId}/imports/{importId}/approve', { params }),
  );
  const balance = balanceOf(submitted.openingBalance);
  return (
    <Section title={forceName}>
      <Text size="sm" c="dimmed">
        {nameOf(memberId)} · <When at={submittedAt} />
      </Text>
      {balance && <Text fw={600}>Opening balance: {balance}</Text>}
      <Rows>
        {units.map((unit, index) => (
          <Line key={index} title={unit.name} detail={pastOf(unit) || 'No past'}>
            <Text size="sm">{unit.points} pts</Text>
          </Line>
        ))}
      </Rows>
      {warnings.length > 0 && (
        <Alert color="brass" role="note">
          {warnings.map(({ message }, index) => (
            <div key={index}>{message}</div>
          ))}
        </Alert>
      )}
      {reason && <Text>Rejected because: {reason}</Text>}
      <Refusal error={approve.error} />
      {status === 'waiting' && (
        <Group gap="xs">
          <Button loading={approve.isPending} onClick={() => approve.mutate()}>
            Approve
          </Button>
          <DialogButton label="Reject" title={`Reject the import of ${forceName}`}>
            {(close) => <Reject path={params.path} close={close} />}
          </DialogButton>
        </Group>
      )}
    </Section>
  );
}

interface RejectProps {
  readonly path: { league: string; forceId: string; importId: string };
  readonly close: () => void;
}

function Reject({ path, close }: RejectProps): ReactNode {
  const change = useChange(
    (reason: string) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/imports/{importId}/reject', {
        params: { path },
        body: { reason: reason || undefined },
      }),
    close,
  );
  return (
    <Form action="Reject the import" danger change={change} onSubmit={(text) => change.mutate(text('reason').trim())}>
      <Textarea name="reason" label="Reason" description="So that the player can put it right." data-autofocus />
    </Form>
  );
}
