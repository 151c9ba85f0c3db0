import { Text } from '@mantine/core';
import { cardOf, findEntry, musterFaults, supplyUsed } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { Choices } from '../controls/Choices';
import { Faults } from '../controls/Faults';
import type { BattleSide, Roster } from '../reads';
import { ArmyIdentity } from '../report/ArmyIdentity';
import { keepUnits } from '../report/side';
import { rememberedArmy } from '../report/starting-point';
import type { BattleInView } from './view';

export interface SideFormProps {
  readonly view: BattleInView;
  readonly side: BattleSide;
  readonly roster: Roster;
  readonly onDone: () => void;
}

export function MusterForm({ view: { battle, pack, params }, side, roster, onDone }: SideFormProps): ReactNode {
  const [value, setValue] = useState(() => rememberedArmy({ ...roster, last: side.army ?? roster.last }));
  const { faction, detachment, warlord } = value;
  const muster = { units: value.units.map(({ unitId }) => ({ unitId })), faction, detachment, warlord };
  const army = muster.units.flatMap(({ unitId }) => cardOf(roster, unitId) ?? []);
  const faults = [...musterFaults(pack, battle.size, roster, muster)];
  const change = useChange(
    () =>
      api.put('/api/v1/leagues/{league}/battles/{battleId}/muster', {
        params,
        body: { forceId: side.forceId, ...muster },
      }),
    onDone,
  );
  return (
    <Form action="Muster this army" change={change} disabled={faults.length > 0} onSubmit={() => change.mutate()}>
      <Choices
        label={`${supplyUsed(army)} of ${findEntry(pack.battleSizes, battle.size)?.points ?? 0} points`}
        options={roster.cards.map(({ unitId, name, points }) => ({ id: unitId, name: `${name} · ${points}` }))}
        max={Infinity}
        value={muster.units.map(({ unitId }) => unitId)}
        onChange={(ids) =>
          setValue({ ...keepUnits(value, (id) => ids.includes(id)), units: ids.map((unitId) => ({ unitId })) })
        }
      />
      <Faults of={faults} />
      <ArmyIdentity army={army} faction={roster.faction} value={value} onChange={setValue} />
      {side.picks && <Text size="sm">Mustering again clears the Agendas that this side picked.</Text>}
    </Form>
  );
}
