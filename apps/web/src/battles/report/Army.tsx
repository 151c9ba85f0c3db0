import { ActionIcon, Checkbox, Group, Text } from '@mantine/core';
import { IconSkull } from '@tabler/icons-react';
import { findEntry, musterFaults, type Card } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Empty } from '../../ui/states';
import { count } from '../../ui/words';
import { Faults } from '../controls/Faults';
import { Stepper } from '../controls/Stepper';
import { keepUnits, NO_SETBACK, stands, withUnit, type Editing } from './side';

export function Army(editing: Editing): ReactNode {
  const { pack, force, battle, value, side, army, mustered } = editing;
  const limit = findEntry(pack.battleSizes, battle.size)?.points;
  const tally = (
    <Text size="sm" c="dimmed">
      {count(army.length, 'unit')} · {side.points} of {limit} points
    </Text>
  );
  return (
    <Section title="The army" actions={tally}>
      {force.cards.length === 0 ? (
        <Empty>This force has no units yet. Add them to its Order of Battle first.</Empty>
      ) : (
        <div>
          <Group gap={6} c="dimmed" fz="xs" wrap="nowrap" aria-hidden>
            <Text inherit flex={1}>
              Fielded
            </Text>
            <Text inherit w={100} ta="center">
              Kills
            </Text>
            <Text inherit w={60} ta="right">
              Destroyed
            </Text>
          </Group>
          <Rows>
            {(mustered ? army : force.cards).map((card) => (
              <UnitRow key={card.unitId} editing={editing} card={card} />
            ))}
          </Rows>
        </div>
      )}
      {force.cards.length > 0 && <Faults of={musterFaults(pack, battle.size, force, value)} />}
    </Section>
  );
}

function UnitRow({ editing, card }: { editing: Editing; card: Card }): ReactNode {
  const { value, onChange, mustered } = editing;
  const { unitId, name, points } = card;
  const unit = value.units.find((each) => each.unitId === unitId);
  const destroyed = unit?.destroyed ?? unit?.outOfAction !== undefined;
  const rolled = stands(editing, unit?.outOfAction);
  const field = (): void =>
    onChange(unit ? keepUnits(value, (id) => id !== unitId) : { ...value, units: [...value.units, { unitId }] });
  const destroy = (): void =>
    onChange(
      withUnit(value, unitId, {
        destroyed: !destroyed,
        outOfAction: undefined,
        outOfActionModifier: undefined,
        ...NO_SETBACK,
      }),
    );
  return (
    <Group component="li" gap={6} wrap="nowrap" py={6} mih={57}>
      <Checkbox
        radius="sm"
        flex={1}
        miw={0}
        checked={unit !== undefined}
        disabled={mustered === true || rolled}
        onChange={field}
        styles={{
          body: { alignItems: 'center' },
          labelWrapper: { flex: 1, minWidth: 0 },
          label: { color: 'inherit', minHeight: 44, alignContent: 'center', overflowWrap: 'anywhere' },
        }}
        label={
          <>
            {name}{' '}
            <Text span display="block" size="xs" c="dimmed">
              {points} points
            </Text>
          </>
        }
      />
      {unit && (
        <>
          <Stepper
            label={`kills by ${name}`}
            value={unit.kills}
            onChange={(kills) => onChange(withUnit(value, unitId, { kills }))}
          />
          <ActionIcon
            size={44}
            ml={2}
            color="red"
            variant={destroyed ? 'filled' : 'default'}
            aria-label={`${name} was destroyed`}
            aria-pressed={destroyed}
            aria-disabled={rolled}
            onClick={rolled ? undefined : destroy}
          >
            <IconSkull size={22} aria-hidden />
          </ActionIcon>
        </>
      )}
    </Group>
  );
}
