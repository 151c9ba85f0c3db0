import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Choices } from '../../battles/controls/Choices';
import { randomToken } from '../../battles/dice';
import { Form } from '../../ui/Form';
import { other, useStep, type Answer, type Card, type Question } from '../reads';
import { CAUSES } from '../words';
import { stating } from './answering';

export type Casualty = Extract<Answer, { cause: string }>;

const PHASES = ['command', 'movement', 'psychic', 'shooting', 'charge', 'fight', 'morale'] as const;
const NUMBERS = {
  models: 'Models lost',
  wounds: 'Wounds of each model',
  points: "The unit's points",
  strength: 'Starting Strength',
};
const asChoices = (words: readonly string[]): { id: string; name: string }[] => words.map((id) => ({ id, name: id }));

function UnitField({
  label,
  units,
  ...field
}: {
  label: string;
  units: string[];
  name: string;
  defaultValue?: string;
  required?: boolean;
}): ReactNode {
  const known = [...new Set(['', ...units, field.defaultValue ?? ''])];
  return units.length > 0 ? (
    <NativeSelect label={label} data={known} {...field} />
  ) : (
    <TextInput label={label} maxLength={200} {...field} />
  );
}

interface CasualtyFormProps {
  readonly card: Card;
  readonly question: Question;
  /** To add details to one that is on the card. */
  readonly earlier?: { readonly subject?: string; readonly value: Casualty };
  readonly onDone: () => void;
}

/** Asks only for the details that an objective in play reads, and that the army's list does not give. */
export function CasualtyForm({ card, question, earlier, onDone }: CasualtyFormProps): ReactNode {
  const { keywords = [], killerKeywords = [], tags = [], details = [] } = question.casualty ?? {};
  const unitsOf = (side: 0 | 1): string[] => card.sides[side]?.army?.units?.map(({ name }) => name) ?? [];
  const [victims, killers] = [unitsOf(question.side), unitsOf(other(question.side))];
  const [subject] = useState(earlier?.subject ?? randomToken);
  const [draft, setDraft] = useState<Partial<Casualty>>(earlier?.value ?? {});
  const change = (part: Partial<Casualty>): void => setDraft({ ...draft, ...part });
  const step = useStep(onDone);
  const { cause, tags: ticked = [] } = draft;
  const byEnemy = cause !== 'morale' && cause !== 'reserves';
  const numbers = (['models', 'wounds', 'points', 'strength'] as const).filter(
    (name) => details.includes(name) && (victims.length === 0 || name === 'models' || name === 'wounds'),
  );
  const submit = (text: (name: string) => string): void => {
    const killer = { unit: text('killer').trim() || draft.by?.unit, keywords: draft.by?.keywords };
    const value: Casualty = {
      ...draft,
      ...Object.fromEntries(numbers.map((name) => [name, text(name) ? Number(text(name)) : undefined])),
      unit: text('unit').trim(),
      cause: cause ?? 'other',
      phase: PHASES.find((phase) => phase === text('phase')) ?? draft.phase,
      by: byEnemy && (killer.unit ?? killer.keywords?.length) ? killer : undefined,
    };
    step.mutate(stating(question, value, earlier !== undefined, subject));
  };
  return (
    <Form action="Record it" change={step} disabled={!cause} onSubmit={submit}>
      <UnitField label="Unit" name="unit" units={victims} defaultValue={draft.unit} required />
      <Choices
        label="How"
        options={Object.entries(CAUSES).map(([id, name]) => ({ id, name }))}
        value={[cause]}
        onChange={([id]) => change({ cause: id as Casualty['cause'] })}
      />
      {keywords.length > 0 && (
        <Choices
          label={victims.length > 0 ? 'Any of these that its list does not say' : 'It is'}
          options={asChoices(keywords)}
          max={60}
          value={draft.keywords ?? []}
          onChange={(picked) => change({ keywords: picked })}
        />
      )}
      <SimpleGrid cols={2}>
        {numbers.map((name) => (
          <TextInput key={name} label={NUMBERS[name]} name={name} type="number" min={1} defaultValue={draft[name]} />
        ))}
        {details.includes('phase') && (
          <NativeSelect label="Phase" name="phase" data={['', ...PHASES]} defaultValue={draft.phase} />
        )}
      </SimpleGrid>
      {byEnemy && (details.includes('killer') || (killerKeywords.length > 0 && killers.length > 0)) && (
        <UnitField label="Destroyed by" name="killer" units={killers} defaultValue={draft.by?.unit} />
      )}
      {byEnemy && killerKeywords.length > 0 && (
        <Choices
          label="The unit that did it is"
          options={asChoices(killerKeywords)}
          max={60}
          value={draft.by?.keywords ?? []}
          onChange={(picked) => change({ by: { ...draft.by, keywords: picked } })}
        />
      )}
      {tags.map(({ id, question: label }) => (
        <Checkbox
          key={id}
          label={label}
          checked={ticked.includes(id)}
          onChange={({ target }) =>
            change({ tags: target.checked ? [...ticked, id] : ticked.filter((tag) => tag !== id) })
          }
        />
      ))}
      {details.includes('models') && (
        <Checkbox
          label="The unit has models left"
          checked={draft.survives === true}
          onChange={({ target }) => change({ survives: target.checked })}
        />
      )}
      <Checkbox
        label="It came back afterwards"
        checked={draft.returned === true}
        onChange={({ target }) => change({ returned: target.checked })}
      />
    </Form>
  );
}
