import { Button, Group, NativeSelect } from '@mantine/core';
import type { TSchema } from '@sinclair/typebox';
import { applyHouseRules, CrusadePack, houseRulesFor, isNamedList } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { Form } from '../../ui/Form';
import type { Entry, Place } from './Rulebook';
import { blank, SchemaFields } from './SchemaField';
import { inWords, labelOf } from './words';

interface EditPlaceProps {
  readonly pack: CrusadePack;
  readonly base: CrusadePack;
  readonly place: Place;
  /** Gets only a pack that can be played. */
  readonly onDone: (pack: CrusadePack) => void;
}

export function titleOf(pack: CrusadePack, { chapter, index }: Place): string {
  if (index === undefined) return labelOf(chapter);
  return (pack[chapter] as Entry[])[index]?.name ?? `Add to ${labelOf(chapter)}`;
}

export function EditPlace({ pack, base, place: { chapter, index }, onDone }: EditPlaceProps): ReactNode {
  const whole: TSchema = CrusadePack.properties[chapter];
  const schema = isNamedList(whole) ? whole.items : whole;
  const entries = index === undefined ? undefined : (pack[chapter] as Entry[]);
  const entry = entries?.[index ?? 0];
  const others = entries?.filter((each) => each !== entry);
  const [value, setValue] = useState(entries ? (entry ?? blank(schema)) : pack[chapter]);
  const [position, setPosition] = useState(index ?? 0);
  const [fault, setFault] = useState<Error>();

  function keep(contents: unknown): void {
    const outcome = applyHouseRules(base, houseRulesFor(base, { ...pack, [chapter]: contents }));
    if ('pack' in outcome) onDone(outcome.pack);
    else setFault(new Error(outcome.faults.map(({ detail }) => inWords(detail)).join(' ')));
  }

  return (
    <Form
      action="Put in the draft"
      change={{ isPending: false, error: fault }}
      onSubmit={() => keep(others?.toSpliced(position, 0, value as Entry) ?? value)}
    >
      <SchemaFields pack={pack} name={chapter} schema={schema} value={value} onChange={setValue} />
      {others && others.length > 0 && (
        <NativeSelect
          label="Place in the list"
          value={position}
          data={[...others.map(({ name }) => `Before ${name}`), 'Last'].map((label, at) => ({
            value: String(at),
            label,
          }))}
          onChange={(event) => setPosition(Number(event.currentTarget.value))}
        />
      )}
      {entry && (
        <Group>
          <Button variant="light" color="red" onClick={() => keep(others)}>
            Remove {entry.name}
          </Button>
        </Group>
      )}
    </Form>
  );
}
