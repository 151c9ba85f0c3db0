import { SegmentedControl, Stack } from '@mantine/core';
import { HERESY_LIMITS, Situation, SpecialRules, Weapon } from '@warledger/rules/heresy';
import type { ReactNode } from 'react';
import { Entries } from '../odds/Entries';
import { Switches } from '../odds/fields';
import { Section } from '../ui/Page';
import { NEW_WEAPON, type AttackDraft } from './draft';
import { Figures, StatusChips } from './fields';
import { UnitFields } from './UnitFields';

const FLAGS = {
  assault: 'Assault',
  pistol: 'Pistol',
  blast: 'Blast',
  template: 'Template',
  grenade: 'Grenade',
  armourbane: 'Armourbane',
  melta: 'Melta',
};
const VALUES = {
  breaching: 'Breaching',
  rending: 'Rending',
  shred: 'Shred',
  poisoned: 'Poisoned',
  precision: 'Precision',
  criticalHit: 'Critical Hit',
  deflagrate: 'Deflagrate',
  heavy: 'Heavy',
  ordnance: 'Ordnance',
  impact: 'Impact',
  overload: 'Overload',
  pinning: 'Pinning',
  panic: 'Panic',
  shock: 'Shock',
  stun: 'Stun',
  suppressive: 'Suppressive',
};
const SITUATION = {
  stationary: 'Stationary',
  charged: 'Charged',
  snapShots: 'Snap Shots',
  volley: 'Volley',
  meltaRange: 'In Melta range',
  lockedInCombat: 'Locked in Combat',
};

function WeaponFields({ weapon, change }: { weapon: Weapon; change: (part: Partial<Weapon>) => void }): ReactNode {
  const { abilities = {} } = weapon;
  const ranged = weapon.kind === 'ranged';
  const changeRules = (part: SpecialRules): void => {
    const next = { ...abilities, ...part };
    change({
      abilities: next,
      covers: (next.blast ?? next.template) ? (weapon.covers ?? 1) : undefined,
      coversAfterScatter: next.blast ? weapon.coversAfterScatter : undefined,
    });
  };
  const held = Object.entries({ ...FLAGS, ...VALUES }).filter(
    ([key]) => abilities[key as keyof SpecialRules] !== undefined,
  );
  return (
    <>
      <Figures
        of={weapon}
        schema={Weapon}
        typed={{
          count: 'How many',
          attacks: ranged ? 'Firepower' : 'Attacks',
          skill: ranged ? 'BS' : 'WS',
          strength: 'Strength',
          damage: 'Damage',
          ...(weapon.covers && { covers: 'Models covered' }),
        }}
        chosen={{
          ap: 'AP',
          ...(abilities.blast && { coversAfterScatter: 'After scatter' }),
          ...(!ranged && { attacksModifier: 'Attacks Modifier', strengthModifier: 'Strength Modifier' }),
        }}
        change={change}
      />
      <details>
        <summary>Special rules: {held.map(([, name]) => name).join(', ') || 'none'}</summary>
        <Stack gap="xs" mt="xs">
          <Switches label="Special rules" names={FLAGS} value={abilities} onChange={changeRules} />
          <Figures of={abilities} schema={SpecialRules} chosen={VALUES} change={changeRules} />
        </Stack>
      </details>
    </>
  );
}

export function AttackFields({
  attack,
  change,
}: {
  attack: AttackDraft;
  change: (part: Partial<AttackDraft>) => void;
}): ReactNode {
  const { weapons, target, modifiers = {} } = attack;
  const kind = weapons[0]?.kind ?? 'ranged';
  const situate = (part: Situation): void => change({ modifiers: { ...modifiers, ...part } });
  const arm = (next: Weapon['kind']): void =>
    change({
      weapons: weapons.map((each) => ({
        ...each,
        kind: next,
        attacksModifier: undefined,
        strengthModifier: undefined,
      })),
    });
  return (
    <>
      <Section title="Weapons">
        <SegmentedControl
          aria-label="Kind of attack"
          data={[
            { value: 'ranged', label: 'Shooting' },
            { value: 'melee', label: 'Melee' },
          ]}
          value={kind}
          onChange={(next) => arm(next as Weapon['kind'])}
        />
        <Entries<Weapon>
          noun="Weapon"
          entries={weapons}
          most={HERESY_LIMITS.weapons}
          additions={{ 'Add a weapon': { ...NEW_WEAPON, kind } }}
          onChange={(next) => change({ weapons: next })}
        >
          {(weapon, changeWeapon) => <WeaponFields weapon={weapon} change={changeWeapon} />}
        </Entries>
      </Section>
      <Section title="Target">
        <UnitFields unit={target} onChange={(next) => change({ target: next })} />
        <Figures
          of={modifiers}
          schema={Situation}
          chosen={{ coverSave: 'Cover Save', fear: 'Fear nearby' }}
          change={situate}
        />
      </Section>
      <Section title="Attacking unit">
        <Switches label="Situation" names={SITUATION} value={modifiers} onChange={situate} />
        <StatusChips value={modifiers.statuses} onChange={(statuses) => situate({ statuses })} />
      </Section>
    </>
  );
}
