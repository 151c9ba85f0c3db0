import { Stack, Text } from '@mantine/core';
import { agendaFaults, agendasAllowed, blessingFaults, blessingsAllowed } from '@warledger/rules';
import { findEntry, keywordFault, type BlessingReport } from '@warledger/rules';
import type { ReactNode } from 'react';
import { count } from '../../ui/words';
import { Choices } from '../controls/Choices';
import { Faults } from '../controls/Faults';
import { Fold } from '../controls/Fold';
import { StepperLine } from '../controls/Stepper';
import { Achievements } from './Achievements';
import type { Editing } from './side';

export function Agendas(editing: Editing): ReactNode {
  const { pack, army, side, value, onChange, picked } = editing;
  const { agendas = [] } = value;
  const allowed = agendasAllowed(pack, value);
  const pick = (ids: string[]): void =>
    onChange({
      ...value,
      agendas: ids.map((id) => agendas.find((each) => each.id === id) ?? { id, achievements: [] }),
    });
  const wanted = agendas.length > 0 || Boolean(value.blessings?.length);
  if (picked && !wanted) return null;
  return (
    <Fold title={allowed > 0 ? 'Agendas and Blessings' : 'Blessings'} startsOpen={wanted}>
      {!picked && (allowed > 0 || agendas.length > 0) && (
        <Choices
          label={`Up to ${count(allowed, 'Agenda')}`}
          options={pack.agendas
            .filter((rule) => !keywordFault(rule.army, ...army) || agendas.some(({ id }) => id === rule.id))
            .map(({ id, name }) => ({ id, name }))}
          max={allowed}
          value={agendas.map(({ id }) => id)}
          onChange={pick}
        />
      )}
      {agendas.map((agenda, index) => {
        const rule = findEntry(pack.agendas, agenda.id);
        return (
          rule && (
            <Achievements
              key={agenda.id}
              editing={editing}
              rule={rule}
              value={agenda.achievements}
              onChange={(achievements) =>
                onChange({ ...value, agendas: agendas.with(index, { ...agenda, achievements }) })
              }
            />
          )
        );
      })}
      <Faults of={agendaFaults(pack, army, side)} />
      <Blessings {...editing} />
    </Fold>
  );
}

function Blessings({ pack, battle, army, side, value, onChange, picked }: Editing): ReactNode {
  const { blessings = [] } = value;
  const allowed = blessingsAllowed(pack, side.underdogGap);
  const pick = (ids: string[]): void =>
    onChange({ ...value, blessings: ids.map((id) => blessings.find((each) => each.id === id) ?? { id }) });
  return (
    <>
      {!picked && battle.opponentCrusadePoints === undefined && (
        <StepperLine
          caption={`For Blessings: the enemy army's Crusade points. This one has ${side.crusadePoints}.`}
          label="enemy Crusade points"
          min={-200}
          value={value.opponentCrusadePoints ?? side.crusadePoints}
          onChange={(opponentCrusadePoints) => onChange({ ...value, opponentCrusadePoints })}
        />
      )}
      {!picked && (allowed > 0 || blessings.length > 0) && (
        <Choices
          label={`Up to ${count(allowed, 'Blessing')} for the Underdog`}
          options={pack.blessings
            .filter((rule) => !keywordFault(rule.army, ...army) || blessings.some(({ id }) => id === rule.id))
            .map(({ id, name }) => ({ id, name }))}
          max={allowed}
          value={blessings.map(({ id }) => id)}
          onChange={pick}
        />
      )}
      {blessings.map((blessing, index) => {
        const rule = findEntry(pack.blessings, blessing.id);
        const change = (counts: Partial<BlessingReport>): void =>
          onChange({ ...value, blessings: blessings.with(index, { ...blessing, ...counts }) });
        return (
          <Stack key={blessing.id} gap={6}>
            <Text size="sm">
              <b>{rule?.name}</b>
              <br /> {rule?.summary}
            </Text>
            {(rule?.rpForHalf ?? rule?.rpForAll) !== undefined && (
              <>
                <StepperLine
                  caption="Units in the enemy army"
                  label="enemy units"
                  value={blessing.enemyUnits}
                  onChange={(enemyUnits) => change({ enemyUnits })}
                />
                <StepperLine
                  caption="Of those, destroyed or Below Half-strength"
                  label="broken enemy units"
                  value={blessing.enemyUnitsBroken}
                  onChange={(enemyUnitsBroken) => change({ enemyUnitsBroken })}
                />
              </>
            )}
          </Stack>
        );
      })}
      <Faults of={blessingFaults(pack, army, side)} />
    </>
  );
}
