import { Button, Group, NativeSelect, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useContext, useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/Form';
import { Undo } from '../Entries';
import { useStep, type Card, type Question } from '../reads';
import { answerInWords } from '../words';
import { HoldPage, stating } from './answering';
import { CasualtyForm, type Casualty } from './CasualtyForm';

type Given = Question['answers'][number];

const ADD: Partial<Record<Question['type'], string>> = {
  casualties: 'Add a casualty',
  cards: 'Add a card',
  moves: 'Move a marker',
};

function CardForm({ card, question, onDone }: { card: Card; question: Question; onDone: () => void }): ReactNode {
  const step = useStep(onDone);
  const played = card.facts.flatMap(({ statement: { fact, side, subject = '' } }) =>
    fact === question.fact && side === question.side ? subject : [],
  );
  return (
    <Form
      action="Record it"
      change={step}
      onSubmit={(text) => step.mutate(stating(question, Number(text('vp')), false, text('card').trim()))}
    >
      <TextInput label="Card" name="card" list="cards-played" maxLength={200} required />
      <datalist id="cards-played">
        {[...new Set(played)].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextInput label="VP" name="vp" type="number" min={0} max={question.max} required />
    </Form>
  );
}

function MoveForm({ question, onDone }: { question: Question; onDone: () => void }): ReactNode {
  const step = useStep(onDone);
  const markers = question.options?.map(({ id, name }) => ({ value: id, label: name }));
  const submit = (text: (name: string) => string): void =>
    step.mutate(stating(question, { x: Number(text('x')), y: Number(text('y')) }, false, text('marker')));
  return (
    <Form action="Record it" change={step} onSubmit={submit}>
      <NativeSelect label="Marker" name="marker" data={markers} />
      <SimpleGrid cols={2}>
        <TextInput label="Inches from the left" name="x" type="number" step="any" min={0} required />
        <TextInput label="Inches from the top" name="y" type="number" step="any" min={0} required />
      </SimpleGrid>
    </Form>
  );
}

/** Casualties, cards and moved markers: each is an entry of its own. */
export function ManyAnswers({ card, question }: { card: Card; question: Question }): ReactNode {
  const { type, answers } = question;
  const hold = useContext(HoldPage);
  const [editing, setEditing] = useState<Given | 'new'>();
  const edit = (what?: Given | 'new'): void => {
    hold(what !== undefined);
    setEditing(what);
  };
  const form = { card, question, onDone: () => edit() };
  const earlier = typeof editing === 'object' ? { ...editing, value: editing.value as Casualty } : undefined;
  return (
    <Stack gap={6} role="group" aria-label={question.question}>
      <Text size="sm" fw={500}>
        {question.question}
      </Text>
      {answers.map((answer) => (
        <Group key={answer.key} gap="xs">
          <Text size="sm" flex={1} miw="50%">
            {type === 'moves' && 'Marker '}
            {type !== 'casualties' && `${answer.subject ?? ''}: `}
            {answerInWords(answer.value)}
          </Text>
          {type === 'casualties' && (
            <Button variant="subtle" size="xs" onClick={() => edit(answer)}>
              Details
            </Button>
          )}
          <Undo fact={card.facts.find(({ key }) => key === answer.key)} />
        </Group>
      ))}
      <Button variant="default" h={44} style={{ alignSelf: 'start' }} onClick={() => edit('new')}>
        {ADD[type]}
      </Button>
      <Dialog title={earlier?.value.unit ?? ADD[type] ?? ''} opened={editing !== undefined} onClose={() => edit()}>
        {type === 'casualties' && <CasualtyForm {...form} earlier={earlier} />}
        {type === 'cards' && <CardForm {...form} />}
        {type === 'moves' && <MoveForm {...form} />}
      </Dialog>
    </Stack>
  );
}
