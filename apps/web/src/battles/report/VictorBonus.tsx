import { Button, Checkbox, Text } from '@mantine/core';
import { findEntry, keywordFault, picksUnits, victorChoiceFaults, victorRewards } from '@warledger/rules';
import type { BattleRole, VictorChoices } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import { Choices, unitChoices } from '../controls/Choices';
import { Faults } from '../controls/Faults';
import { OneDie } from './Rolling';
import { stands, type Editing } from './side';

const ROLES = [
  { id: 'attacker', name: 'Attacker' },
  { id: 'defender', name: 'Defender' },
];

export function VictorBonus(editing: Editing): ReactNode {
  const { pack, army, side, value, onChange } = editing;
  const mission = findEntry(pack.missions, side.mission ?? '');
  if (!mission?.victorBonus.length && !value.victorBonus) return null;
  const rewards = victorRewards(pack, side);
  const picking = rewards.find(picksUnits);
  const { unitIds = [], die, reroll, conditionMet = false } = value.victorBonus ?? {};
  const choose = (choices: VictorChoices): void =>
    onChange({ ...value, victorBonus: { ...value.victorBonus, ...choices } });
  const clear = value.victorBonus && !stands(editing, die) && (
    <Button variant="subtle" h={44} onClick={() => onChange({ ...value, victorBonus: undefined })}>
      Clear
    </Button>
  );
  return (
    <Section title="Victor bonus" actions={clear}>
      <Text size="sm" c="dimmed">
        {mission?.summary} It lands once the win is confirmed.
      </Text>
      {mission?.victorBonus.some(({ role }) => role) && (
        <Choices
          label="This side was the"
          options={ROLES}
          value={[value.role]}
          onChange={([role]) => onChange({ ...value, role: role as BattleRole | undefined })}
        />
      )}
      {picking && (
        <Choices
          label="Units that gain it"
          options={unitChoices(army.filter((card) => !keywordFault(picking.units, card)))}
          max={picking.maxUnits ?? Infinity}
          value={unitIds}
          onChange={(ids) => choose({ unitIds: ids })}
        />
      )}
      {rewards.some(({ plusD3 }) => plusD3) && (
        <OneDie
          editing={editing}
          label="The D6 for its D3"
          purpose={{ for: 'victor-bonus' }}
          value={die}
          onChange={(rolled) => choose({ die: rolled })}
        />
      )}
      {rewards.map(
        ({ rerollAboveVpRatio: ratio }, index) =>
          die &&
          ratio && (
            <OneDie
              key={index}
              editing={die.source === 'platform' ? editing : { ...editing, dice: undefined }}
              label={`A re-roll, if wanted. It counts with more than ${ratio} times the loser's VP`}
              purpose={{ for: 'victor-reroll' }}
              value={reroll}
              onChange={(rolled) => choose({ reroll: rolled })}
            />
          ),
      )}
      {rewards.some(({ conditional }) => conditional) && (
        <Checkbox
          size="md"
          label="The condition for its further reward was met"
          checked={conditionMet}
          onChange={(event) => choose({ conditionMet: event.currentTarget.checked })}
        />
      )}
      <Faults of={victorChoiceFaults(pack, army, side)} />
    </Section>
  );
}
