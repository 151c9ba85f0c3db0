import { SimpleGrid, TagsInput, TextInput } from '@mantine/core';
import { LOG_LIMITS, Profile, StatedUnit, type CorePack } from '@warledger/rules/battle-log';
import type { Weapon } from '@warledger/rules/combat';
import type { ReactNode } from 'react';
import { Entries } from '../odds/Entries';
import { Choice, Figure, orNone, plainly, ROLLS, Switches, type Choices } from '../odds/fields';
import { WeaponFields } from '../odds/WeaponFields';
import { PLAIN_WEAPON } from './army-draft';

const FIGURES = { models: 'Models', toughness: 'Toughness', wounds: 'Wounds' };
const SAVES = { save: 'Save', invulnerable: 'Invulnerable', feelNoPain: 'Feel No Pain' };
const ABILITIES = {
  deepStrike: 'Deep Strike',
  infiltrators: 'Infiltrators',
  stealth: 'Stealth',
  loneOperative: 'Lone Operative',
};
const HANDLING = {
  assault: 'Assault',
  pistol: 'Pistol',
  hazardous: 'Hazardous',
  oneShot: 'One Shot',
  extraAttacks: 'Extra Attacks',
};
const NUMBERED = { scouts: 'Scouts', capacity: 'Carries', firingDeck: 'Firing Deck' };
const NUMBERS = orNone(plainly(...Array.from({ length: 24 }, (_, index) => index + 1)));
const STARTS: Choices<StatedUnit['starts']> = [
  [undefined, 'Deployed'],
  ['infiltrating', 'Infiltrating'],
  ['strategic-reserves', 'In Strategic Reserves'],
  ['deep-strike', 'In Deep Strike'],
];

interface UnitFieldsProps {
  readonly pack: CorePack;
  readonly unit: StatedUnit;
  readonly others: readonly StatedUnit[];
  readonly change: (part: Partial<StatedUnit>) => void;
}

export function UnitFields({ pack, unit, others, change }: UnitFieldsProps): ReactNode {
  const among = (units: readonly StatedUnit[]): Choices<string | undefined> =>
    orNone(units.map(({ key, name }) => [key, name]));
  return (
    <>
      {!unit.unitId && (
        <TextInput
          label="Name"
          required
          maxLength={200}
          value={unit.name}
          onChange={(event) => change({ name: event.currentTarget.value })}
        />
      )}
      <TagsInput
        label={unit.unitId ? "Keywords beyond its card's" : 'Keywords'}
        maxTags={LOG_LIMITS.keywords}
        value={unit.keywords ?? []}
        onChange={(keywords) => change({ keywords })}
      />
      <Entries<Profile>
        noun="Group"
        entries={unit.groups}
        most={LOG_LIMITS.groups}
        additions={{ 'Add other models': { models: 1, toughness: 4, wounds: 1, save: 3 } }}
        onChange={(groups) => change({ groups })}
      >
        {(group, edit) => (
          <SimpleGrid cols={3} spacing="xs" verticalSpacing="xs">
            {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((key) => (
              <Figure
                key={key}
                label={FIGURES[key]}
                schema={Profile.properties[key]}
                value={group[key]}
                onChange={(value) => edit({ [key]: value })}
              />
            ))}
            {(Object.keys(SAVES) as (keyof typeof SAVES)[]).map((key) => (
              <Choice<Profile[typeof key]>
                key={key}
                label={SAVES[key]}
                choices={orNone(ROLLS)}
                value={group[key]}
                onChange={(value) => edit({ [key]: value })}
              />
            ))}
          </SimpleGrid>
        )}
      </Entries>
      <Switches label="Unit abilities" names={ABILITIES} value={unit} onChange={change} />
      <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
        <Figure
          label="Leadership"
          schema={StatedUnit.properties.leadership}
          value={unit.leadership}
          onChange={(leadership) => change({ leadership })}
        />
        {(Object.keys(NUMBERED) as (keyof typeof NUMBERED)[]).map((key) => (
          <Choice
            key={key}
            label={NUMBERED[key]}
            choices={NUMBERS}
            value={unit[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
        <Choice label="Starts" choices={STARTS} value={unit.starts} onChange={(starts) => change({ starts })} />
        <Choice
          label="Aboard"
          choices={among(others.filter(({ capacity }) => capacity))}
          value={unit.aboard}
          onChange={(aboard) => change({ aboard })}
        />
        {pack.battle.leaders > 0 && (
          <Choice label="Leads" choices={among(others)} value={unit.leads} onChange={(leads) => change({ leads })} />
        )}
      </SimpleGrid>
      {'attacks' in pack && (
        <Entries<Weapon>
          noun="Weapon"
          entries={unit.weapons ?? []}
          most={LOG_LIMITS.weapons}
          additions={{ 'Add a weapon': { ...PLAIN_WEAPON, name: `Weapon ${(unit.weapons?.length ?? 0) + 1}` } }}
          onChange={(weapons) => change({ weapons })}
        >
          {(weapon, edit) => (
            <>
              <WeaponFields weapon={weapon} change={edit} />
              <Switches
                label="Handling"
                names={HANDLING}
                value={weapon.abilities ?? {}}
                onChange={(part) => edit({ abilities: { ...weapon.abilities, ...part } })}
              />
            </>
          )}
        </Entries>
      )}
    </>
  );
}
