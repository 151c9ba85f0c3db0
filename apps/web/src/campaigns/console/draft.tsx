import { Text, TextInput } from '@mantine/core';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useChange } from '../../api/api';
import { Form } from '../../ui/Form';

interface Draft<Value> {
  readonly value: Value;
  readonly isEdited: boolean;
  readonly set: (value: Value) => void;
  readonly change: ReturnType<typeof useChange<unknown, Value>>;
}

/** Follows what is saved until it is edited, and again once the edit has been saved. */
export function useDraft<Value>(saved: Value, send: (value: Value) => Promise<unknown>): Draft<Value> {
  const [edited, setEdited] = useState<Value>();
  const change = useChange(send, (_, sent) => setEdited((now) => (now === sent ? undefined : now)));
  const set = (value: Value): void => {
    change.reset();
    setEdited(value);
  };
  return { value: edited ?? saved, isEdited: edited !== undefined, set, change };
}

export function DraftForm<Value>(props: { action: string; draft: Draft<Value>; children: ReactNode }): ReactNode {
  const { value, isEdited, change } = props.draft;
  return (
    <Form action={props.action} change={change} onSubmit={() => change.mutate(value)}>
      {props.children}
      <Text role="status" size="sm" c="dimmed">
        {isEdited ? 'Not saved yet.' : change.isSuccess && 'Saved.'}
      </Text>
    </Form>
  );
}

type CountProps = Omit<ComponentProps<typeof TextInput>, 'value' | 'onChange'> & {
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
};

export function Count({ value, onChange, ...input }: CountProps): ReactNode {
  return (
    <TextInput
      type="number"
      inputMode="numeric"
      min={0}
      placeholder="None"
      value={value ?? ''}
      onChange={({ currentTarget }) => onChange(currentTarget.value === '' ? undefined : currentTarget.valueAsNumber)}
      {...input}
    />
  );
}
