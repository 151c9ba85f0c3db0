import { Checkbox, List, Stack, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { fieldInWords, valueInWords } from '../../history/words';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Loaded } from '../../ui/states';
import { useForce } from '../force';

const CHOICE = '/api/v1/leagues/{league}/cards/{forceId}/choices/{choiceId}';

export function Retraction({
  choiceId,
  summary,
  onDone,
}: {
  choiceId: string;
  summary: string;
  onDone: () => void;
}): ReactNode {
  const params = { path: { ...useForce().path, choiceId } };
  const [letStand, setLetStand] = useState<string[]>([]);
  const retract = useChange(
    (body: Schemas['ChoiceRetraction']) => api.post(`${CHOICE}/retraction`, { params, body }),
    onDone,
  );
  const preview = useQuery({
    queryKey: ['retraction', params, letStand],
    queryFn: () => api.post(`${CHOICE}/retraction-preview`, { params, body: { letStand } }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    // Once it is undone there is nothing left to preview.
    enabled: !retract.isPending && !retract.isSuccess,
  });
  return (
    <Stack gap="sm">
      <Text fw={600}>{summary}</Text>
      <Loaded query={preview}>
        {({ changes, dependants, rpDebt, position }) => (
          <Form
            action="Undo it"
            danger
            change={retract}
            disabled={preview.isPlaceholderData}
            onSubmit={(text) => retract.mutate({ letStand, position, reason: text('reason').trim() || undefined })}
          >
            <List size="sm" aria-label="What would change">
              {changes.length === 0 && <List.Item>No figure would change.</List.Item>}
              {changes.map(({ name, field, before, after }, index) => (
                <List.Item key={index}>
                  {name}, {fieldInWords([field])}: {valueInWords(before)} → <b>{valueInWords(after)}</b>
                </List.Item>
              ))}
            </List>
            {dependants.length > 0 && <Dependants dependants={dependants} letStand={letStand} onChange={setLetStand} />}
            {rpDebt > 0 && (
              <Text size="sm" c="red">
                The force would owe {rpDebt} RP.
              </Text>
            )}
            <TextInput name="reason" label="Reason, if you wish" />
          </Form>
        )}
      </Loaded>
    </Stack>
  );
}

interface DependantsProps {
  readonly dependants: Schemas['CardsPreview']['dependants'];
  readonly letStand: string[];
  readonly onChange: (letStand: string[]) => void;
}

function Dependants({ dependants, letStand, onChange }: DependantsProps): ReactNode {
  const { isOrganiser } = useLeague();
  return (
    <Checkbox.Group label="What depends on it" value={letStand} onChange={onChange}>
      <Stack gap="xs" mt="xs">
        {dependants.map(({ choiceId, kind, summary, outcome, because }) => (
          <div key={choiceId}>
            <Text size="sm">
              {summary} <b>{outcome === 'stands' ? 'would stand' : `would be ${outcome}`}</b>.
            </Text>
            {because && (
              <Text size="xs" c="dimmed">
                {because}.
              </Text>
            )}
            {isOrganiser && outcome !== 'reinstated' && (kind === 'honour' || kind === 'requisition') && (
              <Checkbox mt={4} value={choiceId} label="Let it stand" aria-label={`Let it stand: ${summary}`} />
            )}
          </div>
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
