import { Alert, Badge, Button, Code, Group, Stack, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { checkRoll, type RollProof } from '@warledger/rules';
import { counted, type Aftermath, type Progress, type Step, type Throws } from '@warledger/rules/heresy';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { sentenceOf } from '../api/problems';
import { randomToken } from '../battles/dice';
import { Loaded } from '../ui/states';

interface Offer {
  readonly commitment: string;
  readonly ticket: string;
}

type Proved = Progress & { readonly offer?: Offer; readonly proof?: RollProof };

export interface Asked {
  readonly throws: Throws;
  readonly roll?: 'next' | 'rest';
  readonly platform?: Offer & { readonly nonce: string };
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

interface Move<Answer> {
  readonly asked: Asked;
  readonly answer: Answer;
}

/** The proof must be of the commitment and nonce that were sent, and of the dice that were used. */
function holds({ asked: { platform, throws }, answer }: Move<Proved>, proof: RollProof): boolean {
  const added = answer.throws.slice(throws.length).flat();
  const terms = proof.commitment === platform?.commitment && proof.nonce === platform.nonce;
  return terms && added.join() === proof.dice.join() && checkRoll(proof);
}

function Proofs({ moves }: { moves: readonly Move<Proved>[] }): ReactNode {
  const rolled = moves.filter(({ asked }) => asked.platform);
  if (rolled.length === 0) return null;
  const sound = rolled.every((move) => move.answer.proof && holds(move, move.answer.proof));
  return (
    <details>
      <summary>{sound ? 'The rolled dice were checked in this browser' : <b>The rolled dice do not check</b>}</summary>
      {rolled
        .flatMap(({ answer }) => answer.proof ?? [])
        .map(({ commitment, seed, nonce, purpose }) => (
          <Code key={purpose} display="block" mt="xs" style={{ overflowWrap: 'anywhere' }}>
            commitment {commitment}, seed {seed}, nonce {nonce}, purpose {purpose}
          </Code>
        ))}
    </details>
  );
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
export function Roller<Answer extends Proved>({ about, ask, children }: RollerProps<Answer>): ReactNode {
  const [[typed, fault], setTyped] = useState<[string, string?]>(['']);
  const [played, setPlayed] = useState<{ about: string; moves: readonly Move<Answer>[] }>();
  const moves = played?.about === about ? played.moves : [];
  const opening = useQuery({
    queryKey: ['heresy', about],
    queryFn: () => ask({ throws: [], scattered: {} }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const next = useMutation({
    mutationFn: async (asked: Asked) => ({ about, moves: [...moves, { asked, answer: await ask(asked) }] }),
    onSuccess(latest) {
      setPlayed(latest);
      setTyped(['']);
    },
  });
  const show = (first: Answer): ReactNode => {
    const [answer, scattered] = [moves.at(-1)?.answer ?? first, moves.at(-1)?.asked.scattered ?? {}];
    const { trace, throws, need, offer } = answer;
    const busy = next.isPending || opening.isPlaceholderData;
    const enter = (event: SyntheticEvent): void => {
      event.preventDefault();
      const digits = typed.replace(/[\s,+]/g, '');
      if (need?.scatter) {
        if (/^\d+$/.test(typed.trim()))
          next.mutate({ throws, scattered: { ...scattered, [need.weapon ?? 0]: Number(typed) } });
        else setTyped([typed, 'Give a number of models.']);
      } else if (/^[1-6]+$/.test(digits)) next.mutate({ throws: [...throws, Array.from(digits, Number)], scattered });
      else setTyped([typed, 'Give each face, from 1 to 6.']);
    };
    const roll = (which: Asked['roll']): void =>
      next.mutate({ throws, scattered, roll: which, platform: offer && { ...offer, nonce: randomToken() } });
    const keep = (count: number): void => {
      next.reset();
      setTyped(['']);
      setPlayed({ about, moves: moves.slice(0, count) });
    };
    const button = (words: string, press: () => void): ReactNode => (
      <Button variant="default" disabled={busy} onClick={press}>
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
            <Button type="submit" disabled={busy}>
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
          {need && !need.scatter && button('Roll these', () => roll('next'))}
          {need && !need.scatter && button('Roll the rest', () => roll('rest'))}
          {moves.length > 0 && button('Undo', () => keep(moves.length - 1))}
          {moves.length > 0 && button('Start again', () => keep(0))}
        </Group>
        <Proofs moves={moves} />
      </Stack>
    );
  };
  return <Loaded query={opening}>{show}</Loaded>;
}
