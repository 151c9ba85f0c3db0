import { NativeSelect, Stack, TagsInput, Text } from '@mantine/core';
import { hasKeyword, type FiledUnit } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Fold } from '../controls/Fold';
import { StepperLine } from '../controls/Stepper';
import { ArmyIdentity } from './ArmyIdentity';
import { withUnit, type Editing } from './side';

const KILLS = [
  ['rangedKills', 'Ranged kills'],
  ['meleeKills', 'Melee kills'],
  ['behemothKills', 'Striding Behemoths'],
  ['titanicBehemothKills', 'Titanic Striding Behemoths'],
] as const;

export function ArmyDetails(editing: Editing): ReactNode {
  const { force, army, side, value, onChange, mustered } = editing;
  return (
    <Fold title="Warlord, Leaders and other details">
      {!mustered && <ArmyIdentity army={army} faction={force.faction} value={value} onChange={onChange} />}
      {army
        .filter((card) => hasKeyword(card, 'CHARACTER'))
        .map(({ unitId, name }) => (
          <NativeSelect
            key={unitId}
            label={`${name} leads`}
            value={value.units.find((unit) => unit.unitId === unitId)?.attachedTo ?? ''}
            data={[
              { value: '', label: 'No unit' },
              ...army
                .filter((card) => card.unitId !== unitId)
                .map((card) => ({ value: card.unitId, label: card.name })),
            ]}
            onChange={(event) =>
              onChange(withUnit(value, unitId, { attachedTo: event.currentTarget.value || undefined }))
            }
          />
        ))}
      <TagsInput
        label="Units summoned during the battle"
        description="Press Enter after each name."
        maxLength={200}
        value={value.summoned ?? []}
        onChange={(summoned) => onChange({ ...value, summoned })}
      />
      {side.units.map((unit) => (
        <UnitDetails key={unit.unitId} editing={editing} unit={unit} />
      ))}
    </Fold>
  );
}

function UnitDetails({ editing: { army, value, onChange }, unit }: { editing: Editing; unit: FiledUnit }): ReactNode {
  const { unitId, name, kills, destroyed } = unit;
  // Only a veteran's tally tells Behemoths from other kills.
  const veteran = army.some((card) => card.unitId === unitId && card.veteran);
  const tallies = KILLS.filter(([field], index) => Boolean(unit[field]) || (kills > 0 && (veteran || index < 2)));
  if (tallies.length === 0 && !destroyed) return null;
  return (
    <Stack gap={6}>
      <Text fw={600}>{name}</Text>
      {tallies.map(([field, caption]) => (
        <StepperLine
          key={field}
          caption={caption}
          label={`${caption} of ${name}`}
          value={unit[field]}
          max={Math.max(kills, unit[field] ?? 0)}
          onChange={(amount) => onChange(withUnit(value, unitId, { [field]: amount }))}
        />
      ))}
      {destroyed && (
        <StepperLine
          caption="The enemy's modifier to its Out of Action test"
          label={`modifier to the test of ${name}`}
          value={unit.outOfActionModifier}
          min={-6}
          max={6}
          onChange={(outOfActionModifier) => onChange(withUnit(value, unitId, { outOfActionModifier }))}
        />
      )}
    </Stack>
  );
}
