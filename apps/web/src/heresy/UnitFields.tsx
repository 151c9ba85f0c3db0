import { Stack } from '@mantine/core';
import { HERESY_LIMITS, ModelGroup, Unit } from '@warledger/rules/heresy';
import type { ReactNode } from 'react';
import { Entries } from '../odds/Entries';
import { Switches } from '../odds/fields';
import { NEW_GROUP, type UnitDraft } from './draft';
import { Figures, SomeOf, StatusChips } from './fields';

const TYPES = ['Cavalry', 'Walker', 'Automata', 'Vehicle'];
const ADDITIONS = { 'Add other models': { ...NEW_GROUP, models: 1 } };
const FLAGS = {
  sergeant: 'Sergeant',
  command: 'Command',
  singledOut: 'Singled out by Precision',
  irregulars: 'Irregulars',
  instilOrder: 'Instil Order',
  outflank: 'Outflank',
  amongTheRanks: 'Among the Ranks',
};
const MORE = {
  woundsLost: 'Wounds lost',
  feelNoPain: 'Feel No Pain',
  shrouded: 'Shrouded',
  eternalWarrior: 'Eternal Warrior',
  willpower: 'Willpower',
  intelligence: 'Intelligence',
  bulky: 'Bulky',
  officerOfTheLine: 'Officer of the Line',
};

export function UnitFields({ unit, onChange }: { unit: UnitDraft; onChange: (unit: UnitDraft) => void }): ReactNode {
  const changeUnit = (part: Partial<UnitDraft>): void => onChange({ ...unit, ...part });
  return (
    <>
      <SomeOf
        label="Types"
        all={TYPES}
        value={unit.keywords}
        onChange={(keywords) =>
          changeUnit({ keywords, armour: keywords.includes('Vehicle') ? (unit.armour ?? 12) : undefined })
        }
      />
      {unit.armour && <Figures of={unit} schema={Unit} typed={{ armour: 'Armour Value' }} change={changeUnit} />}
      <StatusChips value={unit.statuses} onChange={(statuses) => changeUnit({ statuses })} />
      <Entries<ModelGroup>
        noun="Group"
        entries={unit.groups}
        most={HERESY_LIMITS.groups}
        additions={ADDITIONS}
        onChange={(groups) => changeUnit({ groups })}
      >
        {(group, change) => (
          <>
            <Figures
              of={group}
              schema={ModelGroup}
              typed={{
                models: 'Models',
                toughness: 'Toughness',
                wounds: unit.armour ? 'Hull Points' : 'Wounds',
                weaponSkill: 'WS',
              }}
              chosen={{ save: 'Save', invulnerable: 'Invulnerable', leadership: 'Leadership', cool: 'Cool' }}
              change={change}
            />
            <details>
              <summary>More about these models</summary>
              <Stack gap="xs" mt="xs">
                <Switches label="Rules" names={FLAGS} value={group} onChange={change} />
                <Figures of={group} schema={ModelGroup} chosen={MORE} change={change} />
              </Stack>
            </details>
          </>
        )}
      </Entries>
    </>
  );
}
