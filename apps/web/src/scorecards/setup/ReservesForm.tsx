import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form } from '../../ui/Form';
import { useStep, type Card, type Side } from '../reads';

const ABOARD = 'Aboard ';
const [STRATEGIC, ELSEWHERE] = ['Strategic Reserves', 'Other reinforcements'];

export function ReservesForm({ card, side }: { card: Card; side: Side }): ReactNode {
  const { army, reserves } = card.sides[side] ?? {};
  const units = army?.units ?? [];
  const transports = units.filter(({ keywords, role = '' }) =>
    [...keywords, role].some((word) => /transport/i.test(word)),
  );
  const step = useStep();
  const placeOf = (name: string): string | undefined => {
    const seat = reserves?.embarked?.find(({ unit }) => unit === name);
    if (seat) return ABOARD + seat.transport;
    return reserves?.strategic?.includes(name)
      ? STRATEGIC
      : reserves?.reinforcements?.includes(name)
        ? ELSEWHERE
        : undefined;
  };
  const submit = (text: (name: string) => string): void => {
    const placed = units.map(({ name }) => ({ unit: name, place: text(name) }));
    const at = (wanted: string): string[] => placed.flatMap(({ unit, place }) => (place === wanted ? unit : []));
    const embarked = placed.flatMap(({ unit, place }) =>
      place.startsWith(ABOARD) ? { unit, transport: place.slice(ABOARD.length) } : [],
    );
    step.mutate({
      type: 'reserves',
      side,
      reserves: { strategic: at(STRATEGIC), reinforcements: at(ELSEWHERE), embarked },
    });
  };
  return (
    <Form action="Declare them" change={step} onSubmit={submit}>
      {units.map(({ name }) => (
        <NativeSelect
          key={name}
          label={name}
          name={name}
          defaultValue={placeOf(name)}
          data={[
            'On the battlefield',
            STRATEGIC,
            ELSEWHERE,
            ...transports.flatMap((each) => (each.name === name ? [] : ABOARD + each.name)),
          ]}
        />
      ))}
      {reserves && <Text size="sm">Declared.</Text>}
    </Form>
  );
}
