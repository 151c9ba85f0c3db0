import { Group, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { Action } from '../../battles/battle/Action';
import { Fold } from '../../battles/controls/Fold';
import { randomToken } from '../../battles/dice';
import { Form } from '../../ui/Form';
import { nameOf, SIDES, usePath, useStep, type Card, type Options, type Side } from '../reads';
import { StepButton } from '../StepButton';

const faces = (most: number): string[] => ['', ...Array.from({ length: most }, (_, index) => String(index + 1))];

/** The nonce is drawn only once the platform has committed to its seed. */
function Roll({ purpose, children }: { purpose: Card['rolls'][number]['for']; children: string }): ReactNode {
  const params = { path: usePath() };
  const send = async (): Promise<unknown> => {
    const { commitment } = await api.post('/api/v1/leagues/{league}/scorecards/{battleId}/dice/commitments', {
      params,
    });
    const body = { commitment, nonce: randomToken(), for: purpose };
    return api.post('/api/v1/leagues/{league}/scorecards/{battleId}/dice/rolls', { params, body });
  };
  return <Action send={send}>{children}</Action>;
}

export function MissionChoice({ card, options: { missions } }: { card: Card; options: Options }): ReactNode {
  const step = useStep();
  const typed = useStep();
  const data = missions.map(({ id, name, roll }) => ({ value: id, label: roll ? `${roll} ${name}` : name }));
  const rollable = missions.some(({ roll }) => roll) && !card.mission;
  return (
    <>
      {rollable && <Roll purpose="mission">Roll a D33</Roll>}
      <Form
        action="Play this mission"
        change={step}
        onSubmit={(text) => step.mutate({ type: 'mission', mission: text('mission') })}
      >
        <NativeSelect label="Mission" name="mission" data={data} defaultValue={card.mission?.id} />
      </Form>
      {rollable && (
        <Fold inner title="We rolled our own dice">
          <Form
            action="Look it up"
            change={typed}
            onSubmit={(text) => typed.mutate({ type: 'mission', dice: [Number(text('tens')), Number(text('units'))] })}
          >
            <SimpleGrid cols={2}>
              <NativeSelect label="First D3" name="tens" data={faces(3)} required />
              <NativeSelect label="Second D3" name="units" data={faces(3)} required />
            </SimpleGrid>
          </Form>
        </Fold>
      )}
    </>
  );
}

interface RollOffProps {
  readonly card: Card;
  readonly type: 'attacker' | 'first-turn';
  readonly mine: readonly Side[];
}

export function RollOff({ card, type, mine }: RollOffProps): ReactNode {
  const [typed, setTyped] = useState([0, 0]);
  const rolled = card.rolls.find((roll) => roll.for === type);
  const dice = !rolled && typed.every(Boolean) ? typed : undefined;
  const waits = type === 'attacker' && rolled && !mine.includes(rolled.winner ?? 0);
  return (
    <>
      {rolled ? (
        <Text>
          {nameOf(card, rolled.winner)} won the roll-off, {rolled.proof.dice.slice(-2).sort().reverse().join(' to ')}
          {type === 'attacker' && ', and chooses who attacks'}.
        </Text>
      ) : (
        <>
          {card.stage === type && <Roll purpose={type}>Roll off</Roll>}
          <Text size="sm">Or roll at the table. Giving the dice is optional.</Text>
          <SimpleGrid cols={2} style={{ alignItems: 'end' }}>
            {SIDES.map((side) => (
              <NativeSelect
                key={side}
                label={`${nameOf(card, side)} rolled`}
                data={faces(6)}
                onChange={({ target }) => setTyped(typed.with(side, Number(target.value)))}
              />
            ))}
          </SimpleGrid>
        </>
      )}
      <Group gap="xs" align="start">
        {!waits &&
          SIDES.map((side) => (
            <StepButton key={side} variant="default" step={{ type, side, dice }}>
              {nameOf(card, side)} {type === 'attacker' ? 'attacks' : 'goes first'}
            </StepButton>
          ))}
      </Group>
    </>
  );
}
