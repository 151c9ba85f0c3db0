import { Button } from '@mantine/core';
import { gainsExperience, markFaults } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import { Choices, unitChoices } from '../controls/Choices';
import { Faults } from '../controls/Faults';
import type { Editing } from './side';

/** The XP that a player hands out by naming units. */
export function Marks({ pack, army, side, value, onChange }: Editing): ReactNode {
  const { marked = [] } = value;
  const { marksPerBattle } = pack.experience;
  const options = unitChoices(army.filter((card) => gainsExperience(pack, card) || marked.includes(card.unitId)));
  const paint = (ids: string[]): void =>
    onChange({ ...value, units: value.units.map((unit) => ({ ...unit, painted: ids.includes(unit.unitId) })) });
  if (options.length === 0) return null;
  return (
    <>
      {marksPerBattle > 0 && (
        <Section title="Marked for Greatness">
          <Choices
            label="Unit to mark"
            labelHidden
            options={options}
            max={marksPerBattle}
            value={marked}
            onChange={(ids) => onChange({ ...value, marked: ids })}
          />
          <Faults of={markFaults(pack, side, marked)} />
        </Section>
      )}
      {pack.policies.paintedXp > 0 && (
        <Section
          title="Painted units"
          actions={
            <Button variant="subtle" h={44} onClick={() => paint(options.map(({ id }) => id))}>
              All are painted
            </Button>
          }
        >
          <Choices
            label="Painted"
            labelHidden
            options={options}
            max={Infinity}
            value={value.units.filter(({ painted }) => painted).map(({ unitId }) => unitId)}
            onChange={paint}
          />
        </Section>
      )}
    </>
  );
}
