import { Alert, Badge, Button, Code, Group, Stack, Text, TextInput, VisuallyHidden } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { checkRoll } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { usePages } from '../api/pages';
import { Action } from '../battles/battle/Action';
import { forceName } from '../battles/battle/view';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Loaded } from '../ui/states';
import classes from './log.module.css';
import { LOG } from './reads';
import type { Seat } from './seat';
import { Trace } from './Trace';

type Summary = Schemas['BattleLogEntrySummary'];

export function Entries({ seat }: { seat: Seat }): ReactNode {
  const { path, at } = seat;
  const [shown, show] = useState<number>();
  const pages = usePages<Summary, number>(['battle-log', path, at], async (before) => {
    const { entries, next } = await api.get(`${LOG}/entries`, { params: { path, query: { before, at, limit: 15 } } });
    return [entries, next];
  });
  return (
    <Section title="What happened">
      <Paged pages={pages} empty="Nothing yet.">
        {(entries) =>
          entries.map(({ entry, says, undone, rollIds, proved }) => (
            <Group key={entry} className={classes.row} justify="space-between" wrap="nowrap" gap="xs">
              <Text size="sm" c={undone ? 'dimmed' : undefined} td={undone ? 'line-through' : undefined}>
                {undone && <VisuallyHidden>Undone: </VisuallyHidden>}
                {says.join(' ')}
              </Text>
              <Button variant="subtle" px="xs" flex="none" onClick={() => show(entry)}>
                {rollIds.length > 0 || proved ? 'Dice' : 'Entry'} {entry}
              </Button>
            </Group>
          ))
        }
      </Paged>
      <Dialog title={`Entry ${shown ?? ''}`} opened={shown !== undefined} onClose={() => show(undefined)}>
        {shown !== undefined && <Entry seat={seat} entry={shown} close={() => show(undefined)} />}
      </Dialog>
    </Section>
  );
}

function Entry({ seat, entry, close }: { seat: Seat; entry: number; close: () => void }): ReactNode {
  const { path, at, forceId, referee } = seat;
  const query = reads.useQuery('get', `${LOG}/entries/{entry}`, {
    params: { path: { ...path, entry: String(entry) }, query: { at } },
  });
  const undo = useChange(
    (reason: string) =>
      referee
        ? api.post(`${LOG}/rewind`, { params: { path }, body: { from: entry, reason } })
        : api.post(`${LOG}/undo`, { params: { path }, body: { from: entry, forceId } }),
    close,
  );
  return (
    <Loaded query={query}>
      {({ says, rolls, proof, undone }) => (
        <Stack>
          {rolls.map((roll) => (
            <div key={roll.rollId}>
              <Text fw={600}>{roll.title}</Text>
              <Trace roll={roll} />
            </div>
          ))}
          <Text>{says.join(' ')}</Text>
          {proof && (
            <Stack gap={4}>
              <Badge color={checkRoll(proof) ? 'verdigris' : 'red'}>
                {checkRoll(proof) ? 'Checked in this browser' : 'These dice do not check'}
              </Badge>
              <Code style={{ overflowWrap: 'anywhere' }}>
                commitment {proof.commitment}, seed {proof.seed}, nonce {proof.nonce}, purpose {proof.purpose}
              </Code>
            </Stack>
          )}
          {forceId && !undone && (
            <Form
              action={referee ? 'Undo from here' : 'Ask to undo from here'}
              change={undo}
              onSubmit={(text) => undo.mutate(text('reason'))}
            >
              {referee && <TextInput label="Reason" name="reason" required maxLength={200} />}
            </Form>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** The entry in words, as the list of entries is far below on a phone. */
function Said({ path, entry }: { path: Seat['path']; entry: number }): ReactNode {
  const params = { path: { ...path, entry: String(entry) } };
  const { data } = reads.useQuery('get', `${LOG}/entries/{entry}`, { params });
  return (
    data && (
      <Text size="sm" mt={4}>
        Entry {entry}: {data.says.join(' ')}
      </Text>
    )
  );
}

export function UndoRequest({ seat: { log, battle, forceId, path } }: { seat: Seat }): ReactNode {
  if (!log.undo) return null;
  const { from, forceId: asker } = log.undo;
  const params = { path };
  return (
    <Alert color="brass" role="status">
      {forceName(battle, asker)} asks to undo{' '}
      {from === log.entries ? `entry ${from}` : `entries ${from} to ${log.entries}`}.
      <Said path={path} entry={from} />
      {forceId && (
        <Group gap="xs" mt="xs" align="flex-start">
          {forceId !== asker && (
            <Action send={() => api.post(`${LOG}/undo/consent`, { params, body: { forceId, from } })}>Agree</Action>
          )}
          <Action variant="default" send={() => api.post(`${LOG}/undo/refusal`, { params, body: { forceId } })}>
            {forceId === asker ? 'Withdraw' : 'Decline'}
          </Action>
        </Group>
      )}
    </Alert>
  );
}
