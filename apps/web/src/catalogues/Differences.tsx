import { Badge, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { asFile, type Answer, type Schemas } from '@warledger/client';
import { useId, useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useForce, type ForceInView } from '../forces/force';
import { buyRequisition, REQUISITIONS } from '../forces/requisitions/BuyRequisition';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Loaded, Refusal } from '../ui/states';
import { capitalised, count } from '../ui/words';

type Comparison = Schemas['ListComparison'];
type Difference = Schemas['ListDifference'];
type Prices = Answer<'get', typeof REQUISITIONS>;

const UNITS = '/api/v1/leagues/{league}/forces/{forceId}/units';

export const compareList = (path: ForceInView['path'], list: Blob): Promise<Comparison> =>
  api.post('/api/v1/leagues/{league}/forces/{forceId}/imports/compare', { params: { path }, ...asFile(list) });

/** Compares the list again after every change, so what has been settled drops out. */
export function Differences({ list, first, onBack }: { list: Blob; first: Comparison; onBack: () => void }): ReactNode {
  const { force, path } = useForce();
  const comparison = useQuery({
    queryKey: ['comparison', useId()],
    gcTime: 0,
    initialData: first,
    queryFn: () => compareList(path, list),
  });
  const prices = reads.useQuery('get', REQUISITIONS, { params: { path } });
  const back = (
    <Button variant="default" onClick={onBack}>
      Read another list
    </Button>
  );
  return (
    <Section title="Differences" actions={back}>
      <Refusal error={comparison.error} retry={() => void comparison.refetch()} />
      <Loaded query={prices}>{(quoted) => <Compared {...comparison.data} prices={quoted} />}</Loaded>
      <Text size="sm" c="dimmed">
        {force.name} has {force.rp} RP, and uses {force.supplyUsed} of {force.supplyLimit} points of supply. Cards keep
        their XP, honours and scars.
      </Text>
    </Section>
  );
}

function Compared({ units, supply, warnings, prices }: Comparison & { prices: Prices }): ReactNode {
  const changed = units.filter(({ differences }) => differences.length > 0);
  return (
    <>
      <Text role="status">
        {changed.length === 0
          ? 'The list and the Order of Battle agree.'
          : `${count(changed.length, 'unit differs', 'units differ')}, and ${count(units.length - changed.length, 'agrees', 'agree')}.`}
      </Text>
      {warnings.map(({ line, message }, index) => (
        <Text key={index} size="sm">
          {line !== undefined && <b>Line {line}: </b>}
          {message}
        </Text>
      ))}
      <Rows>
        {supply.requisition && (
          <Stack component="li" gap="xs">
            <Text>
              The list needs {supply.supplyNeeded} points of supply, and the limit is {supply.supplyLimit}.
            </Text>
            <Purchase order={{ requisition: supply.requisition }} prices={prices} />
          </Stack>
        )}
        {changed.map(({ unitId, name, datasheet, differences }) => (
          <li key={unitId ?? name}>
            <Stack gap="xs" role="group" aria-label={name}>
              <Text fw={500}>{name === datasheet ? name : `${name} (${datasheet})`}</Text>
              {differences.map((difference) => (
                <Stack key={JSON.stringify(difference)} gap="xs">
                  <Group gap="xs">
                    <Badge color={difference.kind === 'gone' ? 'gray' : 'brass'}>{capitalised(difference.kind)}</Badge>
                    <Text size="sm" flex="1 1 12rem">
                      {difference.detail}
                    </Text>
                  </Group>
                  <Remedy difference={difference} unitId={unitId} prices={prices} />
                </Stack>
              ))}
            </Stack>
          </li>
        ))}
      </Rows>
    </>
  );
}

function Remedy({
  difference,
  unitId,
  prices,
}: {
  difference: Difference;
  unitId?: string;
  prices: Prices;
}): ReactNode {
  const { path } = useForce();
  const { kind, add, order, points } = difference;
  if (order) return <Purchase order={order} prices={prices} />;
  if (add) {
    const send = (given = add.points): Promise<unknown> =>
      api.post(UNITS, { params: { path }, body: { ...add, points: given } });
    return <Step action="Add it" points={add.points} send={send} />;
  }
  if (unitId === undefined) return null;
  const params = { path: { ...path, unitId } };
  if (points !== undefined) {
    return (
      <Step
        action="Take the new price"
        send={() => api.post(`${UNITS}/{unitId}/points`, { params, body: { points } })}
      />
    );
  }
  return kind === 'gone' && <Step action="Remove it" danger send={() => api.delete(`${UNITS}/{unitId}`, { params })} />;
}

function Purchase({ order, prices }: { order: Schemas['NewRequisition']; prices: Prices }): ReactNode {
  const { path } = useForce();
  const offer = prices.requisitions.find(({ id }) => id === order.requisition);
  if (!offer) return null;
  const { price, closed } = offer.units?.find(({ unitId }) => unitId === order.unitId) ?? offer;
  if (closed) {
    return (
      <Text size="sm" c="red">
        {closed.detail}.
      </Text>
    );
  }
  return (
    <Step
      action={`Buy ${offer.name} for ${price} RP`}
      points={order.points}
      send={(points) => buyRequisition(path, { ...order, points })}
    />
  );
}

interface StepProps {
  readonly action: string;
  readonly danger?: boolean;
  /** What the unit costs afterwards. A list gives one price for all of a unit's changes, so the player can mend it. */
  readonly points?: number;
  readonly send: (points?: number) => Promise<unknown>;
}

function Step({ action, danger, points, send }: StepProps): ReactNode {
  const [typed, setTyped] = useState(String(points));
  const change = useChange(() => send(points === undefined ? undefined : Number(typed)));
  return (
    <Form action={action} danger={danger} change={change} onSubmit={() => change.mutate()}>
      {points !== undefined && (
        <TextInput
          label="Points afterwards"
          type="number"
          min={0}
          required
          withAsterisk={false}
          maw="10rem"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      )}
    </Form>
  );
}
