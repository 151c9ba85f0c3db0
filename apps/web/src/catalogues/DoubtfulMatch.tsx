import { NativeSelect } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';

type Candidates = NonNullable<Schemas['ImportPreview']['matches']>[number]['candidates'];

interface DoubtfulMatchProps {
  readonly written: string;
  readonly candidates: Candidates;
  /** Without fields, the unit is as the list has it. */
  readonly onPick: (fields: Candidates[number]['fields'] | undefined) => void;
}

export function DoubtfulMatch({ written, candidates, onPick }: DoubtfulMatchProps): ReactNode {
  const guesses = candidates.map(({ faction, fields }, index) => ({
    value: String(index),
    label: `${fields.datasheet} (${faction}, ${fields.points} points)`,
  }));
  return (
    <NativeSelect
      mt="xs"
      label={`The catalogue has no ${written}. Is it one of these?`}
      data={[{ value: '-1', label: 'No, keep it as written' }, ...guesses]}
      onChange={(event) => onPick(candidates[Number(event.currentTarget.value)]?.fields)}
    />
  );
}
