import { Checkbox, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { useForce } from './force';

const ON_FORCE = '/api/v1/leagues/{league}/forces/{forceId}/notes';
const ON_UNIT = '/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}/notes';

interface NotesProps {
  readonly text: string | undefined;
  /** Without one, they are the force's. */
  readonly unitId?: string;
}

export function Notes({ text, unitId }: NotesProps): ReactNode {
  const { mayChange } = useForce();
  if (!text && !mayChange) return null;
  const edit = mayChange && (
    <DialogButton label="Edit notes">
      {(close) => <EditNotes text={text} unitId={unitId} onDone={close} />}
    </DialogButton>
  );
  return (
    <Section title="Notes" actions={edit}>
      <Text c={text ? undefined : 'dimmed'} style={{ whiteSpace: 'pre-wrap' }}>
        {text ?? 'Nothing is written here yet.'}
      </Text>
    </Section>
  );
}

function EditNotes({ text, unitId, onDone }: NotesProps & { onDone: () => void }): ReactNode {
  const { path } = useForce();
  const [erasing, setErasing] = useState(false);
  const save = useChange((text: string) => {
    if (unitId === undefined) {
      return erasing
        ? api.delete(ON_FORCE, { params: { path } })
        : api.put(ON_FORCE, { params: { path }, body: { text } });
    }
    const params = { path: { ...path, unitId } };
    return erasing ? api.delete(ON_UNIT, { params }) : api.put(ON_UNIT, { params, body: { text } });
  }, onDone);
  return (
    <Form
      action={erasing ? 'Erase for good' : 'Save'}
      danger={erasing}
      change={save}
      onSubmit={(field) => save.mutate(field('text'))}
    >
      <Textarea
        name="text"
        label="Notes"
        description="Anyone who can see the league can read them."
        defaultValue={text}
        rows={8}
        disabled={erasing}
        data-autofocus
      />
      <Checkbox
        label="Erase every version, from the history too"
        checked={erasing}
        onChange={(event) => setErasing(event.currentTarget.checked)}
      />
    </Form>
  );
}
