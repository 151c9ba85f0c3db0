import { Button, Group, Input, Radio, Stack, Text } from '@mantine/core';
import { isRefused, readDice, type UnitTable } from '@warledger/rules';
import type { ReactNode } from 'react';

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
  readonly summary?: string;
  /** Why it cannot be picked. */
  readonly closed?: string;
}

interface PickProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  /** Side by side, for short options. */
  readonly inRow?: boolean;
}

/** A label is as tall as a finger. */
export const TOUCH = { body: { alignItems: 'center' }, label: { minHeight: 44, alignContent: 'center' } } as const;

export function labelOf({ label, summary, closed }: Option): ReactNode {
  const detail = closed ? `${closed}.` : summary;
  return (
    <>
      {label}
      {detail && (
        <Text span display="block" size="xs" c="dimmed">
          {' '}
          {detail}
        </Text>
      )}
    </>
  );
}

export function PickOne<Value extends string>({ label, options, value, onChange, inRow }: PickProps<Value>): ReactNode {
  const radios = options.map((option) => (
    <Radio
      key={option.value}
      value={option.value}
      label={labelOf(option)}
      disabled={option.closed !== undefined}
      size="md"
      styles={TOUCH}
    />
  ));
  return (
    <Radio.Group label={label} value={value ?? null} onChange={(picked) => onChange(picked as Value)}>
      {inRow ? <Group gap="0 1.25rem">{radios}</Group> : <Stack gap={4}>{radios}</Stack>}
    </Radio.Group>
  );
}

const FACES = [1, 2, 3, 4, 5, 6];

/** Takes dice one tap at a time, re-rolls included, until they settle the roll. */
export function DicePad({
  table,
  dice,
  onChange,
}: {
  table: UnitTable;
  dice: number[];
  onChange: (dice: number[]) => void;
}): ReactNode {
  const read = readDice(table, dice);
  const outcome = isRefused(read) ? read.refused.detail : `That gives ${resultsInWords(read.results)}`;
  return (
    <Input.Wrapper label="Tap each die as it fell" labelElement="div" role="group" aria-label="Dice">
      <Group gap={6} my={4}>
        {FACES.map((face) => (
          <Button
            key={face}
            variant="default"
            w={44}
            h={44}
            p={0}
            disabled={!isRefused(read)}
            onClick={() => onChange([...dice, face])}
          >
            {face}
          </Button>
        ))}
        <Button variant="subtle" h={44} disabled={dice.length === 0} onClick={() => onChange([])}>
          Clear
        </Button>
      </Group>
      <Text size="sm" role="status">
        {dice.length > 0 && (
          <>
            <b>{dice.join(', ')}.</b> {outcome}.
          </>
        )}
      </Text>
    </Input.Wrapper>
  );
}

export function resultsInWords(results: readonly (readonly string[])[]): string {
  return results.map((result) => result.join(' with ')).join(' or ');
}
