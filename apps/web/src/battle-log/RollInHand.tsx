import { Button, Group, Text } from '@mantine/core';
import { useScrollIntoView } from '@mantine/hooks';
import { tellRoll } from '@warledger/rules/combat';
import { useEffect, useState, type ReactNode } from 'react';
import { useChange } from '../api/api';
import { Action } from '../battles/battle/Action';
import { forceName } from '../battles/battle/view';
import { DieFaces } from '../battles/controls/Dice';
import { Fold } from '../battles/controls/Fold';
import { DialogButton } from '../ui/Dialog';
import { Section } from '../ui/Page';
import { Refusal } from '../ui/states';
import { PickOne } from './PlayForm';
import type { Log } from './reads';
import { act, actWithDice, mayAnswer, type Seat } from './seat';
import { StratagemForm } from './StratagemForm';
import { Trace } from './Trace';

type Roll = NonNullable<Log['roll']>;

export function RollInHand({ seat, roll }: { seat: Seat; roll: Roll }): ReactNode {
  const { need, mayReroll } = roll;
  const { forceId, battle } = seat;
  const { targetRef, scrollIntoView } = useScrollIntoView<HTMLDivElement>({ duration: 0, offset: 16 });
  const mine = forceId !== undefined && (need?.forceId ?? mayReroll) === forceId;
  // The unit that began the roll may be a long way down the screen.
  useEffect(() => {
    if (mine) scrollIntoView({ alignment: 'center' });
  }, [mine, scrollIntoView]);
  return (
    <Section title={roll.title}>
      <Trace roll={roll} />
      <Text fw={600} role="status" ref={targetRef}>
        {need
          ? `${forceName(battle, need.forceId)}: ${need.text}`
          : `${forceName(battle, mayReroll)} may use Command Re-roll.`}
      </Text>
      {need && mine && <DicePad count={need.dice} send={(dice) => act(seat, { type: 'throw', dice })} />}
      {need && forceId && (
        <Group gap="xs" align="flex-start">
          <Action variant={mine ? 'filled' : 'default'} send={() => actWithDice(seat, { type: 'roll' })}>
            Roll these
          </Action>
          {roll.purpose === 'attack' && (
            <Action variant="default" send={() => actWithDice(seat, { type: 'roll', all: true })}>
              Roll to the end
            </Action>
          )}
        </Group>
      )}
      {forceId && mayAnswer(seat.log) && (
        <Group>
          <DialogButton label="Answer with a Stratagem" variant="subtle" h={44} px="xs">
            {(close) => <StratagemForm seat={seat} close={close} />}
          </DialogButton>
        </Group>
      )}
      {!need && mine && <Action send={() => act(seat, { type: 'accept' })}>Let the dice stand</Action>}
      {forceId && mayReroll === forceId && (
        <Fold inner title="Command Re-roll">
          <Reroll seat={seat} roll={roll} />
        </Fold>
      )}
    </Section>
  );
}

/** Takes dice rolled at the table, a tap each, and sends them with the last. */
function DicePad({ count, send }: { count: number; send: (dice: number[]) => Promise<void> }): ReactNode {
  const [dice, setDice] = useState<number[]>([]);
  const change = useChange(send);
  const add = (face: number): void => {
    if (dice.length === count) return;
    setDice([...dice, face]);
    if (dice.length + 1 === count) change.mutate([...dice, face]);
  };
  return (
    <>
      <DieFaces label="Dice rolled at the table" onChange={({ value }) => add(value)} />
      <Group gap="xs" mih={36}>
        <Text size="sm" c="dimmed">
          {dice.length > 0
            ? `${dice.join(' ')} (${dice.length} of ${count})`
            : 'Tap each die that you rolled, or let Warledger roll.'}
        </Text>
        {dice.length > 0 && (
          <Button variant="subtle" disabled={change.isPending} onClick={() => setDice(dice.slice(0, -1))}>
            Take one back
          </Button>
        )}
      </Group>
      <Refusal error={change.error} />
    </>
  );
}

function Reroll({ seat, roll }: { seat: Seat; roll: Roll }): ReactNode {
  const [picked, setPicked] = useState<string>();
  const { kind = 'test', rolls = [] } = roll.trace[roll.latestStep ?? -1] ?? {};
  const { pack } = seat;
  const oneDie = kind !== 'test' && 'attacks' in pack && pack.attacks.commandReroll === 'one-die';
  const candidates = rolls.flatMap((each, index) => {
    if (each.first) return [];
    if (!oneDie || each.dice.length === 1)
      return [{ name: tellRoll(kind, each), roll: index, count: each.dice.length }];
    return each.dice.map((face, die) => ({
      name: `The ${face} of ${each.dice.join('+')}`,
      roll: index,
      die,
      count: 1,
    }));
  });
  const distinct = [...new Map(candidates.map((each) => [each.name, { ...each, id: each.name }])).values()];
  const chosen = distinct.find(({ id }) => id === picked) ?? (distinct.length === 1 ? distinct[0] : undefined);
  const reroll = { roll: chosen?.roll ?? 0, die: chosen && 'die' in chosen ? Number(chosen.die) : undefined };
  const use = { type: 'stratagem', stratagem: 'command-re-roll' } as const;
  return (
    <>
      <PickOne label="Which roll" options={distinct} value={chosen?.id} onChange={setPicked} />
      {chosen && (
        <>
          <DicePad
            key={chosen.id}
            count={chosen.count}
            send={(dice) => act(seat, { ...use, reroll: { ...reroll, dice } })}
          />
          <Action send={() => actWithDice(seat, { ...use, reroll })}>Re-roll it</Action>
        </>
      )}
    </>
  );
}
