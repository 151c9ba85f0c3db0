import { Alert, List, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { asFile, ProblemError } from '@warledger/client';
import { useEffect, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Loaded } from '../../ui/states';
import { changeInWords } from './words';

export interface Proposed {
  /** All of the house rules, as YAML or JSON. */
  readonly file: Blob;
  /** The version that was in force when they were written or picked. */
  readonly basedOn: number;
}

export function ChangeList({ changes }: { changes: readonly string[] }): ReactNode {
  return (
    <List size="sm" spacing={2}>
      {changes.map((change, index) => (
        <List.Item key={index}>{changeInWords(change)}</List.Item>
      ))}
    </List>
  );
}

/** Shows what house rules would change, and only then offers to put them in force. */
export function DryRun({ file, basedOn, onDone }: Proposed & { onDone: () => void }): ReactNode {
  const path = { league: useLeague().id };
  const { mutate, data, error } = useMutation({
    mutationFn: (body: Blob) =>
      api.post('/api/v1/leagues/{league}/house-rules/preview', { params: { path }, ...asFile(body) }),
  });
  useEffect(() => mutate(file), [mutate, file]);
  const save = useChange(
    () => api.put('/api/v1/leagues/{league}/house-rules', { params: { path, query: { basedOn } }, ...asFile(file) }),
    onDone,
  );
  const faults = error instanceof ProblemError ? error.problem.errors : undefined;
  if (faults?.length) {
    return (
      <Alert color="red" title="Nothing was changed">
        <List size="sm" spacing="xs">
          {faults.map(({ line, field, detail }, index) => (
            <List.Item key={index}>
              <b>{[line && `Line ${line}`, field].filter(Boolean).join(', ') || 'The file'}:</b> {detail}
            </List.Item>
          ))}
        </List>
      </Alert>
    );
  }
  return (
    <Loaded query={{ data, error, refetch: () => mutate(file) }}>
      {({ changed, changes, warnings }) =>
        changed ? (
          <Form action="Put in force" change={save} onSubmit={() => save.mutate()}>
            <ChangeList changes={changes} />
            {warnings.map((warning) => (
              <Alert key={warning} color="brass" role="note">
                {warning}
              </Alert>
            ))}
            <Text size="sm" c="dimmed">
              They apply from now on. Past battles, purchases and starting values stay as they were.
            </Text>
          </Form>
        ) : (
          <Text>The league already has these house rules.</Text>
        )
      }
    </Loaded>
  );
}
