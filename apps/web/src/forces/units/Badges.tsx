import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { Refusal } from '../../ui/states';
import type { Card } from '../force';
import { useUnitParams } from './UnitActions';

const BADGES = '/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/badges';

export function Badges({ card }: { card: Card }): ReactNode {
  const { path } = useUnitParams(card);
  const add = useChange((badge: string) => api.post(BADGES, { params: { path }, body: { badge } }));
  const remove = useChange((badge: string) =>
    api.delete(`${BADGES}/{badge}`, { params: { path: { ...path, badge } } }),
  );
  return (
    <Stack gap="sm">
      {card.badges.map((badge) => (
        <Group key={badge} justify="space-between" wrap="nowrap">
          <Text miw={0}>{badge}</Text>
          <Button
            variant="default"
            flex="none"
            aria-label={`Take off ${badge}`}
            disabled={remove.isPending}
            onClick={() => remove.mutate(badge)}
          >
            Take off
          </Button>
        </Group>
      ))}
      <Refusal error={remove.error} />
      <Form key={card.badges.length} action="Add it" change={add} onSubmit={(text) => add.mutate(text('badge').trim())}>
        <TextInput name="badge" label="New badge" required data-autofocus />
      </Form>
    </Stack>
  );
}
