import { Alert, Button, Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { asFile, type Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { dayInWords, Remarks, SheetPreview } from './SheetPreview';

type Added = Pick<Schemas['SheetImported'], 'members' | 'forces' | 'results'>;

const inWords = ({ members, forces, results }: Added): string =>
  `${count(members, 'member')}, ${count(forces, 'force')} and ${count(results, 'result')}`;

interface SheetImportProps {
  readonly season: string;
  readonly file: Blob;
  /** Tells one file from the next. */
  readonly chosenAt: number;
  readonly onDone: (summary: string) => void;
}

export function SheetImport({ season, file, chosenAt, onDone }: SheetImportProps): ReactNode {
  const path = { league: useLeague().id };
  const [dates, setDates] = useState<'day-first' | 'month-first'>();
  const [size, setSize] = useState<string>();
  const [skipErrors, setSkipErrors] = useState(false);
  const [remaining, setRemaining] = useState<number>();
  const query = { season, dates, size };
  const rules = reads.useQuery('get', '/api/v1/leagues/{league}/rules', { params: { path } });
  const send = useChange(
    async () => {
      const added = { members: 0, forces: 0, results: 0 };
      for (;;) {
        const params = { path, query: { ...query, skipErrors } };
        const part = await api.post('/api/v1/leagues/{league}/imports', { params, ...asFile(file) });
        for (const kind of ['members', 'forces', 'results'] as const) added[kind] += part[kind];
        setRemaining(part.remaining);
        if (part.remaining === 0) return { ...added, errors: part.errors };
      }
    },
    ({ errors, ...added }) => errors.length === 0 && onDone(`Added ${inWords(added)}.`),
  );
  const preview = useQuery({
    queryKey: ['sheet', chosenAt, query],
    queryFn: () => api.post('/api/v1/leagues/{league}/imports/preview', { params: { path, query }, ...asFile(file) }),
    placeholderData: keepPreviousData,
    enabled: !send.isPending && !send.isSuccess,
  });

  if (send.data) {
    return (
      <Stack>
        <Text role="status">Added {inWords(send.data)}. Mend the rows below, and import the same file again.</Text>
        <Remarks title="Left out" remarks={send.data.errors} />
      </Stack>
    );
  }
  return (
    <Loaded query={preview}>
      {({ question, ...plan }) => {
        if (question) return <DateQuestion question={question} onAnswer={setDates} />;
        const adds = { members: plan.members.length, forces: plan.forces.length, results: plan.results.length };
        const isNew = adds.members + adds.forces + adds.results > 0;
        const blocked = !isNew || preview.isPlaceholderData || (plan.errors.length > 0 && !skipErrors);
        return (
          <Form action="Import" change={send} onSubmit={() => send.mutate()} disabled={blocked}>
            <Text fw={600}>
              {isNew ? `This adds ${inWords(adds)}.` : 'This file adds nothing.'}
              {plan.known > 0 && ` The league has ${count(plan.known, 'row')} of it already.`}
            </Text>
            <SheetPreview plan={plan} />
            {adds.results > 0 && (
              <NativeSelect
                label="Battle size, where a row gives none"
                value={size ?? plan.size}
                data={rules.data?.battleSizes.map(({ id, name }) => ({ value: id, label: name }))}
                onChange={({ currentTarget }) => setSize(currentTarget.value)}
              />
            )}
            {isNew && plan.errors.length > 0 && (
              <Checkbox
                label={`Leave out the ${count(plan.errors.length, 'row')} with errors`}
                checked={skipErrors}
                onChange={({ currentTarget }) => setSkipErrors(currentTarget.checked)}
              />
            )}
            {send.isPending && remaining !== undefined && <Text role="status">{remaining} to go.</Text>}
            {send.isError && <Text size="sm">Import again to go on from where it stopped.</Text>}
          </Form>
        );
      }}
    </Loaded>
  );
}

interface DateQuestionProps {
  readonly question: NonNullable<Schemas['SheetPreview']['question']>;
  readonly onAnswer: (order: 'day-first' | 'month-first') => void;
}

function DateQuestion({ question: { row, text, dayFirst, monthFirst }, onAnswer }: DateQuestionProps): ReactNode {
  return (
    <Alert color="gray" role="group" title={`Which day is ${text}, in row ${row}?`}>
      <Text size="sm">All of the file's dates are then read the same way.</Text>
      <Group mt="sm">
        <Button onClick={() => onAnswer('day-first')}>{dayInWords(dayFirst)}</Button>
        <Button onClick={() => onAnswer('month-first')}>{dayInWords(monthFirst)}</Button>
      </Group>
    </Alert>
  );
}
