import { NativeSelect, TextInput } from '@mantine/core';
import { hasKeyword, warlordOf, type Card, type SideReport } from '@warledger/rules';
import type { ReactNode } from 'react';

interface ArmyIdentityProps {
  readonly army: readonly Card[];
  readonly faction: string;
  readonly value: SideReport;
  readonly onChange: (value: SideReport) => void;
}

/** What a muster settles besides the units. */
export function ArmyIdentity({ army, faction, value, onChange }: ArmyIdentityProps): ReactNode {
  const characters = army.filter((card) => hasKeyword(card, 'CHARACTER'));
  return (
    <>
      {characters.length > 0 && (
        <NativeSelect
          label="Warlord"
          value={warlordOf(army, value)?.unitId}
          data={characters.map(({ unitId, name }) => ({ value: unitId, label: name }))}
          onChange={(event) => onChange({ ...value, warlord: event.currentTarget.value })}
        />
      )}
      <TextInput
        label="Detachment"
        maxLength={200}
        value={value.detachment ?? ''}
        onChange={(event) => onChange({ ...value, detachment: event.currentTarget.value || undefined })}
      />
      <TextInput
        label="Faction keyword"
        placeholder={faction}
        maxLength={200}
        value={value.faction ?? ''}
        onChange={(event) => onChange({ ...value, faction: event.currentTarget.value || undefined })}
      />
    </>
  );
}
