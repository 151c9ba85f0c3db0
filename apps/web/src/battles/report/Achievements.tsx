import { Stack, Text } from '@mantine/core';
import { keywordFault, timesAchieved, type Achievement, type AgendaRule } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Choices, unitChoices } from '../controls/Choices';
import { StepperLine } from '../controls/Stepper';
import { OneDie } from './Rolling';
import type { Editing } from './side';

interface AchievementsProps {
  readonly editing: Editing;
  readonly rule: AgendaRule;
  readonly value: readonly Achievement[];
  readonly onChange: (value: Achievement[]) => void;
}

/** Which units achieved one Agenda, by which deed and how often. */
export function Achievements({ editing, rule, value, onChange }: AchievementsProps): ReactNode {
  const units = editing.army.filter((card) => !keywordFault(rule.units, card));
  const replace = (old: Achievement, next: Achievement): void =>
    onChange(value.map((each) => (each === old ? next : each)));
  return (
    <Stack gap="xs">
      <Text size="sm">
        <b>{rule.name}</b>
        <br /> {rule.summary}
      </Text>
      {rule.deeds.map((deed) => {
        const done = value.filter((each) => (each.deed ?? rule.deeds[0]?.id) === deed.id);
        const pick = (ids: string[]): void =>
          onChange([
            ...value.filter((each) => !done.includes(each)),
            ...ids.map((unitId) => done.find((each) => each.unitId === unitId) ?? { unitId, deed: deed.id }),
          ]);
        return (
          <Stack key={deed.id} gap={6}>
            <Choices
              label={deed.name}
              options={unitChoices(units)}
              max={rule.maxTimes ?? Infinity}
              value={done.map(({ unitId }) => unitId)}
              onChange={pick}
            />
            {done.map((each, place) => {
              const { unitId, dice = [] } = each;
              const name = units.find((card) => card.unitId === unitId)?.name ?? 'A unit';
              // The dice are asked for one at a time, in order.
              const asked = deed.xpByRoll ? Math.min(dice.length + 1, timesAchieved(each)) : 0;
              return (
                <Stack key={`${unitId} ${place}`} gap={6}>
                  {!rule.oncePerUnit && rule.maxTimes !== 1 && (
                    <StepperLine
                      caption={`${name}: how many times`}
                      label={`times for ${name}: ${deed.name}`}
                      min={1}
                      max={deed.xpByRoll ? 20 : 200}
                      value={timesAchieved(each)}
                      onChange={(times) => replace(each, { ...each, times, dice: each.dice?.slice(0, times) })}
                    />
                  )}
                  {Array.from({ length: asked }, (_, index) => (
                    <OneDie
                      key={index}
                      editing={editing}
                      label={`${name}: die ${index + 1}`}
                      purpose={{ for: 'agenda', agenda: rule.id, unitId, time: index + 1 }}
                      value={dice[index]}
                      onChange={(die) => replace(each, { ...each, dice: dice.toSpliced(index, 1, die) })}
                    />
                  ))}
                </Stack>
              );
            })}
          </Stack>
        );
      })}
    </Stack>
  );
}
