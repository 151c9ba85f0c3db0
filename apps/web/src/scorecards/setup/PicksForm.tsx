import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Choices } from '../../battles/controls/Choices';
import { Form } from '../../ui/Form';
import { nameOf, other, useStep, type Card, type Options, type Side } from '../reads';

export function PicksForm({ card, options, side }: { card: Card; options: Options; side: Side }): ReactNode {
  const { count = 0, defaults = [] } = options.picks ?? {};
  const offered = options.sides[side]?.secondaries ?? [];
  const [seal] = card.sides[side]?.sealed ?? [];
  const [picked, setPicked] = useState(seal?.step?.type === 'picks' ? seal.step.secondaries : defaults);
  const step = useStep();
  const submit = (): void => step.mutate({ type: 'picks', side, secondaries: picked });
  return (
    <Form
      action={seal ? 'Seal them again' : 'Seal them'}
      change={step}
      disabled={picked.length !== count}
      onSubmit={submit}
    >
      <Text size="sm">
        {nameOf(card, side)} picks {count}, each from a different category.
      </Text>
      {[...new Set(offered.map(({ category }) => category))].map((category) => {
        const choices = offered.filter((each) => each.category === category);
        const isHere = (id: string): boolean => choices.some((each) => each.id === id);
        return (
          <Choices
            key={category ?? ''}
            label={category ?? 'Secondaries'}
            options={choices}
            value={picked.filter(isHere)}
            max={category ? 1 : count}
            onChange={(ids) => setPicked([...picked.filter((id) => !isHere(id)), ...ids])}
          />
        );
      })}
      <Text size="sm" role="status" fw={500}>
        {picked.length} of {count} picked. {seal && `Sealed until ${nameOf(card, other(side))} has picked.`}
      </Text>
    </Form>
  );
}
