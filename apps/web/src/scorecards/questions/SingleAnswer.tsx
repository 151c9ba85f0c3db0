import { ActionIcon, Button, Group, NumberInput, Stack, TagsInput, Text } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Choices } from '../../battles/controls/Choices';
import { Refusal } from '../../ui/states';
import { useStep, type Answer, type Question } from '../reads';
import { stating } from './answering';

const YES_NO = [
  { id: 'yes', name: 'Yes' },
  { id: 'no', name: 'No' },
];

interface FieldProps {
  readonly question: Question;
  readonly value: Answer | undefined;
  readonly onChange: (value: Answer) => void;
}

function Count({ question: { question, max = 1000 }, value, onChange }: FieldProps): ReactNode {
  const [typed, setTyped] = useState<number | string>();
  const count = typeof value === 'number' ? value : 0;
  const finish = (): void => {
    if (typeof typed === 'number' && typed !== value) onChange(typed);
    setTyped(undefined);
  };
  const button = (label: string, next: number, icon: ReactNode): ReactNode => (
    <ActionIcon
      size={44}
      variant="default"
      aria-label={label}
      onClick={() => next >= 0 && next <= max && onChange(next)}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <Stack gap={6} role="group" aria-label={question}>
      <Text size="sm" fw={500}>
        {question}
      </Text>
      <Group gap={6}>
        {button('Fewer', count - 1, <IconMinus size={18} aria-hidden />)}
        <NumberInput
          aria-label="Number"
          w={72}
          size="md"
          hideControls
          allowDecimal={false}
          allowNegative={false}
          clampBehavior="none"
          placeholder="0"
          value={typed ?? (value === undefined ? '' : count)}
          onValueChange={({ floatValue }, { event }) => event && setTyped(floatValue ?? '')}
          onBlur={finish}
          onKeyDown={({ key }) => key === 'Enter' && finish()}
        />
        {button('More', count + 1, <IconPlus size={18} aria-hidden />)}
      </Group>
    </Stack>
  );
}

function Field({ question, value, onChange }: FieldProps): ReactNode {
  const { type, question: label, options, max } = question;
  const names = Array.isArray(value) ? value : typeof value === 'string' ? [value] : [];
  if (type === 'count') return <Count question={question} value={value} onChange={onChange} />;
  if (type === 'flag') {
    const picked = value === undefined ? [] : [value ? 'yes' : 'no'];
    return <Choices label={label} options={YES_NO} value={picked} onChange={([id]) => id && onChange(id === 'yes')} />;
  }
  if (!options) {
    return (
      <TagsInput
        label={label}
        description="Press Enter after each name."
        maxTags={max}
        value={names}
        onChange={onChange}
      />
    );
  }
  if (type === 'choice')
    return <Choices label={label} options={options} value={names} onChange={([id]) => id && onChange(id)} />;
  const short = options.map(({ id, name }) => ({ id, name: type === 'markers' ? name.replace('Marker ', '') : name }));
  return <Choices label={label} options={short} value={names} max={max ?? options.length} onChange={onChange} />;
}

/** A tap is an answer. One that is secret, or that must name several things at once, waits for a button. */
export function SingleAnswer({ question, sealed }: { question: Question; sealed?: { value?: Answer } }): ReactNode {
  const { answers, assumed, required, secret, max = 1, type } = question;
  const [answer] = answers;
  const [draft, setDraft] = useState<Answer>();
  const step = useStep();
  const waits = secret === true || (required === true && type !== 'count' && max > 1);
  const sending = step.isPending && step.variables.type === 'state' ? step.variables.statement.value : undefined;
  const send = (value: Answer): void => step.mutate(stating(question, value, answer !== undefined || step.isPending));
  const sendDraft = (): void => {
    if (draft !== undefined) send(draft);
    setDraft(undefined);
  };
  const value = draft ?? sending ?? answer?.value ?? sealed?.value ?? assumed;
  return (
    <Stack gap={6}>
      <Field question={question} value={value} onChange={waits ? setDraft : send} />
      {draft !== undefined && (
        <Button onClick={sendDraft} style={{ alignSelf: 'start' }}>
          {secret ? 'Seal it' : 'Save'}
        </Button>
      )}
      {sealed && <Text size="sm">Sealed until both players have answered.</Text>}
      <Refusal error={step.error} />
    </Stack>
  );
}
