import { Text } from '@mantine/core';
import { agendaPickFaults, agendasAllowed, cardOf, keywordFault } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { count } from '../../ui/words';
import { Choices } from '../controls/Choices';
import { Faults } from '../controls/Faults';
import type { SideFormProps } from './MusterForm';

export function PicksForm({ view: { battle, pack, params }, side, roster, onDone }: SideFormProps): ReactNode {
  const { forceId, underdog, picks } = side;
  const [agendas, setAgendas] = useState(picks?.agendas ?? []);
  const [blessings, setBlessings] = useState(picks?.blessings ?? []);
  const army = side.army?.units.flatMap(({ unitId }) => cardOf(roster, unitId) ?? []) ?? [];
  const blessed = { blessings: blessings.map((id) => ({ id })) };
  const allowed = agendasAllowed(pack, blessed);
  const faults = [...agendaPickFaults(pack, army, agendas, blessed)];
  const change = useChange(
    () =>
      api.put('/api/v1/leagues/{league}/battles/{battleId}/picks', { params, body: { forceId, agendas, blessings } }),
    onDone,
  );
  return (
    <Form action="Seal these picks" change={change} disabled={faults.length > 0} onSubmit={() => change.mutate()}>
      {battle.forces.some((force) => !force.army) && (
        <Text size="sm">The Underdog and its Blessings are known once both sides have mustered.</Text>
      )}
      {underdog && underdog.blessings > 0 && (
        <Choices
          label={`Up to ${count(underdog.blessings, 'Blessing')} for the Underdog`}
          options={pack.blessings.filter((rule) => !keywordFault(rule.army, ...army))}
          max={underdog.blessings}
          value={blessings}
          onChange={setBlessings}
        />
      )}
      {allowed > 0 && (
        <Choices
          label={`Up to ${count(allowed, 'Agenda')}`}
          options={pack.agendas.filter((rule) => !keywordFault(rule.army, ...army))}
          max={allowed}
          value={agendas}
          onChange={setAgendas}
        />
      )}
      <Faults of={faults} />
      <Text size="sm" c="dimmed">
        Agendas stay secret until both sides have picked. Then the armies and picks stand.
      </Text>
    </Form>
  );
}
