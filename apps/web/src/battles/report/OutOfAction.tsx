import { Badge, Group, Stack, Text } from '@mantine/core';
import { cardOf, failsOutOfAction, gainsExperience, outOfActionModifier } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { count, signed } from '../../ui/words';
import { DieFaces, Rolled } from '../controls/Dice';
import { RollButton } from './Rolling';
import { Setback } from './Setback';
import { NO_SETBACK, stands, withUnit, type Editing } from './side';

export function OutOfAction(editing: Editing): ReactNode {
  const { pack, force, side, value, onChange, dice } = editing;
  const tests = side.units.flatMap((unit) => {
    const card = cardOf(force, unit.unitId);
    return unit.destroyed && card && gainsExperience(pack, card) ? { unit, card } : [];
  });
  if (tests.length === 0) return null;
  const open = tests.filter(({ unit }) => !unit.outOfAction);
  return (
    <Section title="Out of Action tests">
      <RollButton dice={dice} purposes={open.map(({ unit: { unitId } }) => ({ for: 'out-of-action', unitId }))}>
        Roll {count(open.length, 'test')} for me
      </RollButton>
      {dice && open.length > 0 && (
        <Text size="sm" c="dimmed">
          Warledger's dice are final, and put the battle and these casualties on record. Or tap what you rolled at the
          table{pack.policies.witnessedRolls && ', which your opponent must then vouch for'}.
        </Text>
      )}
      <Rows>
        {tests.map(({ unit, card }) => {
          const { unitId, name, outOfAction } = unit;
          const modifier = outOfActionModifier(pack, card.scars, unit);
          const failed = failsOutOfAction(pack, card, unit);
          return (
            <Stack component="li" key={unitId} gap={6}>
              <Group justify="space-between" gap="xs">
                <Text fw={500}>
                  {name} {modifier !== 0 && `(${signed(modifier)} to the roll)`}
                </Text>
                <div role="status">
                  {outOfAction && <Badge color={failed ? 'red' : 'verdigris'}>{failed ? 'Failed' : 'Passed'}</Badge>}
                </div>
              </Group>
              {stands(editing, outOfAction) ? (
                <Rolled dice={[outOfAction]} />
              ) : (
                <DieFaces
                  label={`Test of ${name}`}
                  value={outOfAction}
                  onChange={(die) => onChange(withUnit(value, unitId, { outOfAction: die, ...NO_SETBACK }))}
                />
              )}
              {failed && <Setback editing={editing} unit={unit} card={card} />}
            </Stack>
          );
        })}
      </Rows>
    </Section>
  );
}
