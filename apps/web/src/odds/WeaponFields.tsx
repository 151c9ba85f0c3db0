import { SimpleGrid } from '@mantine/core';
import { Weapon, type Abilities } from '@warledger/rules/combat';
import type { ReactNode } from 'react';
import { Fold } from '../battles/controls/Fold';
import { Choice, Figure, orNone, plainly, ROLLS, Switches } from './fields';

export const KEYWORDS = ['Infantry', 'Vehicle', 'Monster', 'Fly', 'Psyker'];

const SWITCHES = {
  lethalHits: 'Lethal Hits',
  devastatingWounds: 'Devastating Wounds',
  twinLinked: 'Twin-linked',
  torrent: 'Torrent',
  heavy: 'Heavy',
  lance: 'Lance',
  precision: 'Precision',
  ignoresCover: 'Ignores Cover',
  indirectFire: 'Indirect Fire',
  psychic: 'Psychic',
};
const NUMBERED = {
  sustainedHits: 'Sustained Hits',
  rapidFire: 'Rapid Fire',
  melta: 'Melta',
  blast: 'Blast',
  cleave: 'Cleave',
};
const NUMBERS = orNone(plainly(1, 2, 3, 4, 5, 6));
const AMOUNTS = orNone(plainly<number | string>(1, 2, 3, 4, 5, 6, 'D3', 'D6'));

function summaryOf(abilities: Abilities): string {
  const held = abilities as Record<string, boolean | number | string | undefined>;
  const names = Object.entries({ ...NUMBERED, ...SWITCHES }).flatMap(([key, name]) => {
    const value = held[key];
    return value ? [value === true ? name : `${name} ${value}`] : [];
  });
  const antis = [abilities.anti ?? []].flat().map(({ keyword, on }) => `Anti-${keyword} ${on}+`);
  return [...antis, ...names].join(', ') || 'none';
}

export function WeaponFields({
  weapon,
  change,
}: {
  weapon: Weapon;
  change: (part: Partial<Weapon>) => void;
}): ReactNode {
  const { abilities = {} } = weapon;
  const { properties } = Weapon;
  const [anti] = [abilities.anti ?? []].flat();
  const give = (part: Abilities): void => change({ abilities: { ...abilities, ...part } });
  return (
    <>
      <SimpleGrid cols={{ base: 3, xs: 4 }} spacing="xs" verticalSpacing="xs">
        <Figure
          label="How many"
          schema={properties.count}
          value={weapon.count}
          onChange={(count) => change({ count })}
        />
        <Choice<Weapon['kind']>
          label="Type"
          choices={[
            ['ranged', 'Ranged'],
            ['melee', 'Melee'],
          ]}
          value={weapon.kind}
          onChange={(kind) => change({ kind })}
        />
        <Figure
          label="Attacks"
          schema={properties.attacks}
          value={weapon.attacks}
          onChange={(attacks) => change({ attacks })}
        />
        <Choice<Weapon['skill']>
          label={weapon.kind === 'melee' ? 'WS' : 'BS'}
          choices={ROLLS}
          value={weapon.skill}
          onChange={(skill) => change({ skill })}
        />
        <Figure
          label="Strength"
          schema={properties.strength}
          value={weapon.strength}
          onChange={(strength) => change({ strength })}
        />
        <Choice
          label="AP"
          choices={plainly<number>(0, -1, -2, -3, -4, -5, -6)}
          value={weapon.ap}
          onChange={(ap) => change({ ap })}
        />
        <Figure
          label="Damage"
          schema={properties.damage}
          value={weapon.damage}
          onChange={(damage) => change({ damage })}
        />
      </SimpleGrid>
      <Fold inner title={`Abilities: ${summaryOf(abilities)}`}>
        <Switches label="Abilities" names={SWITCHES} value={abilities} onChange={give} />
        <SimpleGrid cols={{ base: 2, xs: 4 }} spacing="xs" verticalSpacing="xs">
          {(Object.keys(NUMBERED) as (keyof typeof NUMBERED)[]).map((key) => (
            <Choice<Abilities[typeof key]>
              key={key}
              label={NUMBERED[key]}
              choices={key === 'sustainedHits' || key === 'rapidFire' ? AMOUNTS : NUMBERS}
              value={abilities[key]}
              onChange={(value) => give({ [key]: value })}
            />
          ))}
          <Choice
            label="Anti"
            choices={orNone(plainly(...KEYWORDS, 'Character'))}
            value={anti?.keyword}
            onChange={(keyword) => give({ anti: keyword === undefined ? undefined : { keyword, on: anti?.on ?? 4 } })}
          />
          {anti && (
            <Choice
              label="Anti on"
              choices={ROLLS}
              value={anti.on}
              onChange={(on) => give({ anti: { ...anti, on } })}
            />
          )}
        </SimpleGrid>
      </Fold>
    </>
  );
}
