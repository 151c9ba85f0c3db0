import { Button, Checkbox, Fieldset, Group, NativeSelect, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { KindGuard, type TArray, type TSchema } from '@sinclair/typebox';
import { ENTRY_DEFAULTS, type CrusadePack } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { choicesFor, fieldsOf, inWords, labelOf, type Fields } from './words';

interface FieldProps<Schema = TSchema> {
  readonly pack: CrusadePack;
  readonly name: string;
  readonly schema: Schema;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

/** Where a new entry starts: the parts that it must have, with nothing typed in them. */
export function blank(schema: TSchema): unknown {
  if (KindGuard.IsArray(schema)) return Array.from({ length: schema.minItems ?? 0 }, () => blank(schema.items));
  if (!KindGuard.IsObject(schema)) return undefined;
  const needed = fieldsOf(schema).filter(([, field]) => !KindGuard.IsOptional(field));
  return { ...Object.fromEntries(needed.map(([key, field]) => [key, blank(field)])), ...ENTRY_DEFAULTS.get(schema) };
}

/** The form for any part of a pack, drawn from its schema: a field for each value, with its description and bounds. */
export function SchemaFields({ pack, name, schema, value, onChange }: FieldProps): ReactNode {
  if (!KindGuard.IsObject(schema)) return <SchemaField {...{ pack, name, schema, value, onChange }} />;
  const fields = (value ?? {}) as Fields;
  const set = (key: string, inner: unknown): void => {
    const kept = Object.entries({ ...fields, [key]: inner }).filter(([, each]) => each !== undefined);
    onChange(kept.length === 0 && KindGuard.IsOptional(schema) ? undefined : Object.fromEntries(kept));
  };
  return fieldsOf(schema).map(([key, field]) => (
    <SchemaField
      key={key}
      pack={pack}
      name={key}
      schema={field}
      value={fields[key]}
      onChange={(inner) => set(key, inner)}
    />
  ));
}

function SchemaField(props: FieldProps): ReactNode {
  const { pack, name, schema, value, onChange } = props;
  const required = !KindGuard.IsOptional(schema);
  const label = labelOf(name);
  const shared = { label, description: inWords(schema.description), required };
  if (KindGuard.IsArray(schema)) return <ListField {...props} schema={schema} />;
  if (KindGuard.IsObject(schema)) {
    return (
      <Fieldset legend={label} p="sm" miw={0}>
        <Stack gap="sm">
          <SchemaFields {...props} />
        </Stack>
      </Fieldset>
    );
  }
  if (KindGuard.IsBoolean(schema)) {
    const tick = (checked: boolean): void => onChange(required ? checked : checked || undefined);
    return (
      <Checkbox
        {...shared}
        required={false}
        checked={value === true}
        onChange={(event) => tick(event.currentTarget.checked)}
      />
    );
  }
  if (KindGuard.IsInteger(schema)) {
    return (
      <TextInput
        {...shared}
        type="number"
        min={schema.minimum}
        max={schema.maximum}
        value={(value as number | undefined) ?? ''}
        onChange={({ currentTarget: field }) => onChange(field.value === '' ? undefined : field.valueAsNumber)}
      />
    );
  }
  const text = {
    ...shared,
    value: (value as string | undefined) ?? '',
    onChange: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value || undefined),
  };
  const choices = choicesFor(pack, name, schema);
  if (choices) {
    // A file may have named the entry in another way than the list does.
    const written = text.value && !choices.some((choice) => choice.value === text.value) ? [text.value] : [];
    const data = [{ value: '', label: required ? 'Choose' : 'None' }, ...choices, ...written];
    return (
      <NativeSelect
        {...text}
        description={/\bid\b/.test(text.description) ? undefined : text.description}
        data={data}
      />
    );
  }
  const Typed = name === 'summary' ? Textarea : TextInput;
  return <Typed {...text} maxLength={schema.maxLength as number | undefined} />;
}

function ListField({ pack, name, schema, value, onChange }: FieldProps<TArray>): ReactNode {
  const items = (value ?? []) as unknown[];
  const optional = KindGuard.IsOptional(schema);
  const set = (next: unknown[]): void => onChange(next.length === 0 && optional ? undefined : next);
  const { minItems = 0, maxItems = Infinity } = schema;
  const label = labelOf(name);
  const choices = choicesFor(pack, name, schema);
  if (choices) {
    return (
      <Checkbox.Group label={label} value={items as string[]} onChange={set}>
        <Group mt={4}>
          {choices.map((choice) => (
            <Checkbox key={choice.value} {...choice} />
          ))}
        </Group>
      </Checkbox.Group>
    );
  }
  if (KindGuard.IsString(schema.items)) {
    return <Names label={label} description={inWords(schema.description)} names={items as string[]} onChange={set} />;
  }
  // A list of fixed length, such as one value for each face of a die, comes and goes whole.
  const fixed = minItems === maxItems;
  const add = (): void => set(fixed ? (blank(schema) as unknown[]) : [...items, blank(schema.items)]);
  return (
    <Fieldset legend={label} p="sm" miw={0}>
      <Stack gap="sm">
        <Text size="xs" c="dimmed">
          {inWords(schema.description)}
        </Text>
        {items.map((item, index) => (
          <Fieldset key={index} legend={`No. ${index + 1}`} p="sm" miw={0}>
            <Stack gap="sm">
              <SchemaFields
                pack={pack}
                name={name}
                schema={schema.items}
                value={item}
                onChange={(next) => set(items.with(index, next))}
              />
              {items.length > minItems && (
                <Button variant="subtle" color="red" size="xs" onClick={() => set(items.toSpliced(index, 1))}>
                  Remove no. {index + 1}
                </Button>
              )}
            </Stack>
          </Fieldset>
        ))}
        {items.length < maxItems && (
          <Button variant="default" size="xs" aria-label={`Add to ${label}`} onClick={add}>
            Add
          </Button>
        )}
        {fixed && optional && items.length > 0 && (
          <Button variant="subtle" color="red" size="xs" onClick={() => set([])}>
            Remove them
          </Button>
        )}
      </Stack>
    </Fieldset>
  );
}

interface NamesProps {
  readonly label: string;
  readonly description: string;
  readonly names: readonly string[];
  readonly onChange: (names: string[]) => void;
}

const namesIn = (typed: string): string[] => typed.split(/[,;]/).flatMap((name) => name.trim() || []);

function Names({ label, description, names, onChange }: NamesProps): ReactNode {
  // What was typed is kept for as long as it says the same, so that a comma at the end does not vanish.
  const [typed, setTyped] = useState('');
  return (
    <TextInput
      label={label}
      description={`${description} Put commas between them.`}
      value={namesIn(typed).join() === names.join() ? typed : names.join(', ')}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange(namesIn(value));
      }}
    />
  );
}
