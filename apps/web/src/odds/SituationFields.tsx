import { SimpleGrid } from '@mantine/core';
import type { Modifiers, Rerolls } from '@warledger/rules/combat';
import type { ReactNode } from 'react';
import { Choice, orNone, plainly, ROLLS, Switches, type Choices } from './fields';

const SWITCHES = {
  cover: 'Target in cover',
  stealth: 'Stealth',
  halfRange: 'Half range',
  stationary: 'Stationary',
  charged: 'Charged',
  overwatch: 'Overwatch',
  indirect: 'Shooting indirectly',
  spotted: 'A friend sees the target',
  plungingFire: 'Plunging Fire',
  halveDamage: 'Damage halved',
  declineLethalHits: 'Lethal Hits declined',
};
const STEPS = orNone<number>([
  [2, '+2'],
  [1, '+1'],
  [-1, '-1'],
  [-2, '-2'],
]);
const REROLLS = orNone<Rerolls>([
  ['ones', '1s'],
  ['failed', 'Failures'],
  ['non-critical', 'All but criticals'],
]);
const CRITICALS: Choices<number | undefined> = [[undefined, '6'], ...ROLLS.slice(0, -1).toReversed()];
const MENUS: readonly [keyof Modifiers, string, Choices<unknown>][] = [
  ['hitModifier', 'To hit', STEPS],
  ['woundModifier', 'To wound', STEPS],
  ['rerollHits', 'Re-roll hits', REROLLS],
  ['rerollWounds', 'Re-roll wounds', REROLLS],
  ['criticalHitOn', 'Critical hits on', CRITICALS],
  ['criticalWoundOn', 'Critical wounds on', CRITICALS],
  ['apReduction', 'AP worsened by', orNone(plainly(1, 2))],
  ['damageReduction', 'Damage reduced by', orNone(plainly(1, 2))],
];

export function SituationFields({
  modifiers = {},
  onChange,
}: {
  modifiers?: Modifiers;
  onChange: (modifiers: Modifiers) => void;
}): ReactNode {
  return (
    <>
      <Switches
        label="Circumstances"
        names={SWITCHES}
        value={modifiers}
        onChange={(change) => onChange({ ...modifiers, ...change })}
      />
      <SimpleGrid cols={2} spacing="xs" verticalSpacing="xs">
        {MENUS.map(([key, label, choices]) => (
          <Choice<unknown>
            key={key}
            label={label}
            choices={choices}
            value={modifiers[key]}
            onChange={(value) => onChange({ ...modifiers, [key]: value })}
          />
        ))}
      </SimpleGrid>
    </>
  );
}
