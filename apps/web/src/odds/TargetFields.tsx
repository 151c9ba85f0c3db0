import { Checkbox, SimpleGrid, Text } from '@mantine/core';
import { COMBAT_LIMITS, ModelGroup } from '@warledger/rules/combat';
import type { ReactNode } from 'react';
import { NEW_GROUP, type Draft } from './draft';
import { Entries } from './Entries';
import { Choice, Figure, orNone, ROLLS, Switches } from './fields';
import { KEYWORDS } from './WeaponFields';

const SAVES = { save: 'Save', invulnerable: 'Invulnerable', feelNoPain: 'Feel No Pain' };
const FIGURES = { models: 'Models', toughness: 'Toughness', wounds: 'Wounds' };
const ADDITIONS = {
  'Attach a Leader': { ...NEW_GROUP, name: 'Leader', models: 1, wounds: 5, invulnerable: 4, character: true },
  'Add other models': { ...NEW_GROUP, models: 1 },
};

export function TargetFields({
  target,
  onChange,
}: {
  target: Draft['target'];
  onChange: (target: Draft['target']) => void;
}): ReactNode {
  const held = Object.fromEntries((target.keywords ?? []).map((keyword) => [keyword, true]));
  return (
    <>
      <Switches
        label="Keywords"
        names={Object.fromEntries(KEYWORDS.map((keyword) => [keyword, keyword]))}
        value={held}
        onChange={(change) =>
          onChange({
            ...target,
            keywords: Object.entries({ ...held, ...change }).flatMap(([keyword, on]) => (on ? [keyword] : [])),
          })
        }
      />
      {target.groups.length > 1 && (
        <Text size="sm" c="dimmed">
          Groups take attacks in this order, with Characters last.
        </Text>
      )}
      <Entries<ModelGroup>
        noun="Group"
        entries={target.groups}
        most={COMBAT_LIMITS.groups}
        additions={ADDITIONS}
        onChange={(groups) => onChange({ ...target, groups })}
      >
        {(group, change) => (
          <>
            <SimpleGrid cols={3} spacing="xs" verticalSpacing="xs">
              {(Object.keys(FIGURES) as (keyof typeof FIGURES)[]).map((key) => (
                <Figure
                  key={key}
                  label={FIGURES[key]}
                  schema={ModelGroup.properties[key]}
                  value={group[key]}
                  onChange={(value) => change({ [key]: value })}
                />
              ))}
              {(Object.keys(SAVES) as (keyof typeof SAVES)[]).map((key) => (
                <Choice<ModelGroup[typeof key]>
                  key={key}
                  label={SAVES[key]}
                  choices={orNone(ROLLS)}
                  value={group[key]}
                  onChange={(value) => change({ [key]: value })}
                />
              ))}
            </SimpleGrid>
            <Checkbox
              label="Character"
              checked={group.character ?? false}
              onChange={({ currentTarget }) => change({ character: currentTarget.checked })}
            />
          </>
        )}
      </Entries>
    </>
  );
}
