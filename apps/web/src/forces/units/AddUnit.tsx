import { Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useId, useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { useForce } from '../force';
import { BLANK_SHEET, readSheet, SheetFields, type TypedSheet } from './SheetFields';

export function AddUnit({ start, onDone }: { start?: Partial<TypedSheet>; onDone: () => void }): ReactNode {
  const { force, path } = useForce();
  const [sheet, setSheet] = useState({ ...BLANK_SHEET, ...start });
  const groupList = useId();
  const groups = new Set(force.cards.flatMap(({ splitGroup }) => splitGroup ?? []));
  const add = useChange(
    (body: Schemas['NewUnit']) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/units', { params: { path }, body }),
    onDone,
  );
  return (
    <Form
      action="Add it"
      change={add}
      onSubmit={(text) =>
        add.mutate({
          ...readSheet(sheet),
          name: text('name').trim() || sheet.datasheet,
          splitGroup: text('splitGroup').trim() || undefined,
        })
      }
    >
      <Text size="sm" c="dimmed">
        {Math.max(0, force.supplyLimit - force.supplyUsed)} points of supply are free.
      </Text>
      <SheetFields sheet={sheet} onChange={setSheet} />
      <TextInput name="name" label="Name" description="Without one, it goes by its datasheet." />
      <TextInput
        name="splitGroup"
        label="Part of a split unit"
        description="Add each part under the same words here. They are fielded together."
        list={groupList}
      />
      <datalist id={groupList}>
        {[...groups].map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
    </Form>
  );
}
