import { SimpleGrid } from '@mantine/core';
import type { TInteger, TObject, TSchema } from '@sinclair/typebox';
import { STATUSES, type StatusName } from '@warledger/rules/heresy';
import type { ReactNode } from 'react';
import { Choice, Figure, orNone, plainly, ROLLS, Switches, type Choices } from '../odds/fields';

export const MODIFIERS = orNone(plainly('+1', '+2', '+3', '+4', '-1', '-2', '-3', 'x2', '0', '1'));

function choicesOf(schema: TSchema): Choices<unknown> {
  const { minimum = 0, maximum = 0, anyOf } = schema as TInteger & { anyOf?: { const?: string }[] };
  if (schema.pattern) return MODIFIERS;
  if (!anyOf) return orNone(plainly(...Array.from({ length: maximum - minimum + 1 }, (_, at) => minimum + at)));
  const words = anyOf.flatMap((each) => each.const ?? []);
  return words.length > 0 ? orNone(plainly(...words)) : orNone(ROLLS);
}

interface FiguresProps<Held> {
  readonly of: Held;
  readonly schema: TObject;
  /** Labels of the fields that always have a number. */
  readonly typed?: Partial<Record<keyof Held, string>>;
  /** Labels of those that may be None. */
  readonly chosen?: Partial<Record<keyof Held, string>>;
  readonly change: (part: Partial<Held>) => void;
}

/** A grid of fields, each offering what its schema allows. */
export function Figures<Held>({ of, schema, typed = {}, chosen = {}, change }: FiguresProps<Held>): ReactNode {
  const fields = Object.entries({ ...typed, ...chosen } as Record<string, string>);
  return (
    <SimpleGrid cols={3} spacing="xs" verticalSpacing="xs" style={{ alignItems: 'end' }}>
      {fields.map(([key, label]) => {
        const [value, own] = [of[key as keyof Held], schema.properties[key]];
        const onChange = (next: unknown): void => change({ [key]: next } as Partial<Held>);
        if (!own) return null;
        return key in typed ? (
          <Figure key={key} label={label} schema={own} value={value as number} onChange={onChange} />
        ) : (
          <Choice<unknown>
            key={key}
            label={label}
            choices={key === 'ap' ? orNone(plainly(2, 3, 4, 5, 6)) : choicesOf(own)}
            value={value}
            onChange={onChange}
          />
        );
      })}
    </SimpleGrid>
  );
}

/** Any few of a list, as chips. */
export function SomeOf<Name extends string>(props: {
  readonly label: string;
  readonly all: readonly Name[];
  readonly value: readonly string[] | undefined;
  readonly onChange: (names: Name[]) => void;
}): ReactNode {
  const { label, all, value = [], onChange } = props;
  const held = Object.fromEntries(value.map((name) => [name, true]));
  return (
    <Switches
      label={label}
      names={Object.fromEntries(all.map((name) => [name, name]))}
      value={held}
      onChange={(change) => onChange(all.filter((name) => ({ ...held, ...change })[name]))}
    />
  );
}

export function StatusChips(props: { value?: StatusName[]; onChange: (statuses: StatusName[]) => void }): ReactNode {
  return <SomeOf label="Statuses" all={STATUSES} value={props.value} onChange={props.onChange} />;
}
