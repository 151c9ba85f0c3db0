import { Chip, Group, NativeSelect, TextInput } from '@mantine/core';
import type { TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { useState, type ReactNode } from 'react';

interface Field<Held> {
  readonly label: string;
  readonly value: Held;
  readonly onChange: (value: Held) => void;
}

/** A number or dice. What does not fit the schema is marked, and never reaches the odds. */
export function Figure<Held extends number | string | undefined>({
  label,
  value,
  onChange,
  schema,
}: Field<Held> & { schema: TSchema }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): unknown =>
    /^\s*\d+\s*$/.test(text) ? Number(text) : text.replace(/\s/g, '').toUpperCase();
  const { minimum, maximum } = schema as { minimum?: number; maximum?: number };
  const wrong = typed !== undefined && !Value.Check(schema, read(typed));
  return (
    <TextInput
      label={label}
      value={typed ?? value ?? ''}
      inputMode={maximum ? 'numeric' : 'text'}
      autoComplete="off"
      error={wrong && (maximum ? `From ${minimum ?? 0} to ${maximum}` : 'Like 2 or D6+1')}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped(text);
        if (Value.Check(schema, read(text))) onChange(read(text) as Held);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export type Choices<Held> = readonly (readonly [value: Held, words: string])[];

export function Choice<Held>({ label, value, onChange, choices }: Field<Held> & { choices: Choices<Held> }): ReactNode {
  const held = value ?? undefined;
  const all = choices.some(([each]) => each === held) ? choices : [...choices, [value, JSON.stringify(value)] as const];
  return (
    <NativeSelect
      rightSectionWidth={24}
      label={label}
      value={all.find(([each]) => each === held)?.[1]}
      data={all.map(([, words]) => words)}
      onChange={({ currentTarget }) => {
        const chosen = all[currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    />
  );
}

export const ROLLS: Choices<number> = [2, 3, 4, 5, 6].map((roll) => [roll, `${roll}+`]);
export const orNone = <Held,>(choices: Choices<Held>): Choices<Held | undefined> => [[undefined, 'None'], ...choices];
export const plainly = <Held extends number | string>(...values: Held[]): Choices<Held> =>
  values.map((value) => [value, String(value)]);

/** Things that are on or off, as chips. */
export function Switches<Key extends string>({
  label,
  value,
  onChange,
  names,
}: {
  readonly label: string;
  readonly value: Partial<Record<NoInfer<Key>, boolean>>;
  readonly onChange: (change: Partial<Record<NoInfer<Key>, boolean>>) => void;
  readonly names: Readonly<Record<Key, string>>;
}): ReactNode {
  return (
    <Group role="group" aria-label={label} gap={6}>
      {(Object.keys(names) as Key[]).map((key) => (
        <Chip
          key={key}
          checked={value[key] ?? false}
          onChange={(on) => onChange({ [key]: on || undefined } as Partial<Record<Key, boolean>>)}
        >
          {names[key]}
        </Chip>
      ))}
    </Group>
  );
}
