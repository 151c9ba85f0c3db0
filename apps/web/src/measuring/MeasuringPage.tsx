import { SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Value } from '@sinclair/typebox/value';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Table, type Measurements } from '@warledger/rules/measuring';
import { useState, type ReactNode } from 'react';
import { api } from '../api/api';
import classes from '../odds/odds.module.css';
import { OtherAids } from '../odds/OtherAids';
import { Page, Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { Board } from './Board';
import { FIRST_TABLE } from './first-table';

const RESTING_MS = 250;
const EDITIONS = [
  { value: '40k-10', label: '10th edition' },
  { value: '40k-11', label: '11th edition' },
];

function Finding({ verdict, reason }: { verdict: string; reason: string }): ReactNode {
  return (
    <Text size="sm">
      <b>{verdict}.</b> {reason}
    </Text>
  );
}

function Findings({ units, objectives }: Measurements): ReactNode {
  return (
    <Stack gap="sm" aria-live="polite">
      {objectives.map(({ name, controlledBy = 'Nobody', reason }, at) => (
        <Finding key={at} verdict={`${name}: ${controlledBy} controls it`} reason={reason} />
      ))}
      {units.map(({ name, coherency, engagement, setUp }) => (
        <div key={name}>
          <Text fw={600}>{name}</Text>
          <Finding verdict={coherency.holds ? 'In coherency' : 'Out of coherency'} reason={coherency.reason} />
          <Finding
            verdict={engagement.with.length > 0 ? `Engaged with ${engagement.with.join(', ')}` : 'Unengaged'}
            reason={engagement.reason}
          />
          {setUp && (
            <Finding
              verdict={setUp.holds ? 'It can be set up here' : 'It cannot be set up here'}
              reason={setUp.reason}
            />
          )}
        </div>
      ))}
    </Stack>
  );
}

interface Draft {
  /** The latest that could be drawn. */
  readonly table: Table;
  readonly typed?: string;
  /** JSON that is no table. It is sent all the same, so that the API says what is wrong with it. */
  readonly unfit?: unknown;
  readonly fault?: string;
}

function read(typed: string, table: Table): Draft {
  try {
    const given: unknown = JSON.parse(typed.trim());
    return Value.Check(Table, given) ? { table: given, typed } : { table, typed, unfit: given ?? {} };
  } catch (error) {
    return { table, typed, fault: `This is not JSON. ${error instanceof Error ? error.message : ''}` };
  }
}

export function Component(): ReactNode {
  const [{ table, typed, unfit, fault }, setState] = useState<Draft>({ table: FIRST_TABLE });
  const [asked] = useDebouncedValue((unfit ?? table) as Table, RESTING_MS);
  const measured = useQuery({
    queryKey: ['measurements', asked],
    queryFn: ({ signal }) => api.post('/api/v1/measurements', { body: asked, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const move = (unit: number, model: number, to: object): void => {
    const units = table.units.map((each, at) =>
      at === unit
        ? { ...each, models: each.models.map((one, index) => (index === model ? { ...one, ...to } : one)) }
        : each,
    );
    setState({ table: { ...table, units } });
  };
  return (
    <Page title="Measuring" lead="Distances between bases. Players declare what is visible." actions={<OtherAids />}>
      <div className={classes.layout}>
        <Section title="Table">
          <SegmentedControl
            aria-label="Edition"
            data={EDITIONS}
            value={table.edition}
            onChange={(edition) => setState({ table: { ...table, edition: edition as Table['edition'] } })}
          />
          <Board table={table} measured={measured.data} move={move} />
          <Text size="sm" c="dimmed">
            Drag a base, or use the arrow keys. A double click or Enter turns it. A red rim breaks a rule, and an amber
            one is engaged.
          </Text>
          <details>
            <summary>Paste or edit the table</summary>
            <Textarea
              label="The table, as the API takes it"
              rows={12}
              value={typed ?? JSON.stringify(table, null, 1)}
              error={fault}
              onChange={({ currentTarget }) => setState(read(currentTarget.value, table))}
            />
          </details>
        </Section>
        <Section title="Findings">
          <Loaded query={measured}>{(data) => <Findings {...data} />}</Loaded>
        </Section>
      </div>
    </Page>
  );
}
