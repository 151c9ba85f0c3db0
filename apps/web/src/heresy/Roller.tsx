import { Alert, Badge, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { counted, type Aftermath, type Progress, type Step, type Throws } from '@warledger/rules/heresy';
import { useState, type FormEvent, type ReactNode } from 'react';
import { sentenceOf } from '../api/problems';
import { Loaded } from '../ui/states';

export interface Asked {
  readonly throws: Throws;
  readonly roll?: 'next' | 'rest';
  /** How many models each scattered weapon covers. */
  readonly scattered: Readonly<Record<number, number>>;
}

function Trace({ steps }: { steps: readonly Step[] }): ReactNode {
  return steps.map(({ title, rolls, outcome }, step) => (
    <div key={step}>
      <Text size="sm" fw={600}>
        {title}
      </Text>
      <Group gap={4} my={2}>
        {rolls.map(({ dice, result, success }, at) => (
          <Badge key={at} tt="none" radius="sm" variant={success ? 'filled' : 'default'}>
            {dice.join('+')}: {result}
          </Badge>
        ))}
      </Group>
      <Text size="sm">{outcome}</Text>
    </div>
  ));
}

export function Left({ who, unit }: { who: string; unit: Aftermath }): ReactNode {
  const models = unit.groups.reduce((count, group) => count + group.models, 0);
  return (
    <>
      <Text fw={600}>
        {who} has {counted(models, 'model')} left, after losing {counted(unit.woundsLost, 'wound')}.{' '}
        {unit.statuses.length > 0 ? `It is ${unit.statuses.join(' and ')}.` : 'It has no status.'}
      </Text>
      {unit.effects.map((effect) => (
        <Text key={effect} size="sm">
          {effect}
        </Text>
      ))}
    </>
  );
}

interface RollerProps<Answer> {
  /** What is being resolved. When it changes, the dice start again. */
  readonly about: string;
  readonly ask: (asked: Asked) => Promise<Answer>;
  readonly children: (answer: Answer) => ReactNode;
}

/** Takes a sequence throw by throw, each typed in or rolled by the platform. */
export function Roller<Answer extends Progress>({ about, ask, children }: RollerProps<Answer>): ReactNode {
  const [[typed, fault], setTyped] = useState<[string, string?]>(['']);
  const [played, setPlayed] = useState<{ about: string; answer: Answer; scattered: Asked['scattered'] }>();
  const opening = useQuery({
    queryKey: ['heresy', about],
    queryFn: () => ask({ throws: [], scattered: {} }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const next = useMutation({
    mutationFn: async (asked: Asked) => ({ about, answer: await ask(asked), scattered: asked.scattered }),
    onSuccess(latest) {
      setPlayed(latest);
      setTyped(['']);
    },
  });
  const show = (first: Answer): ReactNode => {
    const { answer, scattered } = played?.about === about ? played : { answer: first, scattered: {} };
    const { trace, throws, need } = answer;
    const enter = (event: FormEvent): void => {
      event.preventDefault();
      const digits = typed.replace(/[\s,+]/g, '');
      if (need?.scatter) {
        if (/^\d+$/.test(digits))
          next.mutate({ throws, scattered: { ...scattered, [need.weapon ?? 0]: Number(digits) } });
        else setTyped([typed, 'Give a number of models.']);
      } else if (/^[1-6]+$/.test(digits)) next.mutate({ throws: [...throws, Array.from(digits, Number)], scattered });
      else setTyped([typed, 'Give each face, from 1 to 6.']);
    };
    const button = (words: string, asked: Partial<Asked>): ReactNode => (
      <Button variant="default" disabled={next.isPending} onClick={() => next.mutate({ throws, scattered, ...asked })}>
        {words}
      </Button>
    );
    return (
      <Stack gap="sm">
        <Stack gap="sm" aria-live="polite">
          <Trace steps={trace} />
          {children(answer)}
        </Stack>
        {need && (
          <Group component="form" onSubmit={enter} align="flex-end" gap="xs" wrap="nowrap">
            <TextInput
              flex={1}
              label={need.title}
              description={
                need.scatter
                  ? 'How many models does the marker cover now?'
                  : `Type ${counted(need.dice, 'die', 'dice')}.`
              }
              inputMode="numeric"
              autoComplete="off"
              value={typed}
              error={fault}
              onChange={({ currentTarget }) => setTyped([currentTarget.value])}
            />
            <Button type="submit" disabled={next.isPending}>
              Enter
            </Button>
          </Group>
        )}
        {next.error && (
          <Alert color="red" role="alert">
            {sentenceOf(next.error)}
          </Alert>
        )}
        <Group gap="xs">
          {need && !need.scatter && button('Roll these', { roll: 'next' })}
          {need && !need.scatter && button('Roll the rest', { roll: 'rest' })}
          {throws.length > 0 && button('Undo a throw', { throws: throws.slice(0, -1), scattered: {} })}
          {throws.length > 0 && button('Start again', { throws: [], scattered: {} })}
        </Group>
      </Stack>
    );
  };
  return <Loaded query={opening}>{show}</Loaded>;
}
