import { Text } from '@mantine/core';
import { checkRoll } from '@warledger/rules';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague, useMemberName } from '../../league/league';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { useForce } from '../force';
import { resultsInWords } from './inputs';
import { awaitsWitness, rollInWords, ROLLS, type Roll } from './rolls';

function RollLine({ roll }: { roll: Roll }): ReactNode {
  const { force, pack } = useForce();
  const unit = [...force.cards, ...force.departed].find(({ unitId }) => unitId === roll.unitId);
  return (
    <Text size="sm">
      <b>{unit?.name}.</b> {rollInWords(pack, roll)}, which gives {resultsInWords(roll.results ?? [])}.
    </Text>
  );
}

/** Where another member vouches for dice rolled at the table. */
export function WitnessRolls({ rolls }: { rolls: readonly Roll[] }): ReactNode {
  const { force, pack, at } = useForce();
  const { me } = useLeague();
  const waiting = rolls.filter((roll) => awaitsWitness(pack, roll));
  if (!me || me.memberId === force.memberId || at !== undefined || waiting.length === 0) return null;
  return (
    <Section title="Dice that need a witness">
      <Rows>
        {waiting.map((roll) => (
          <li key={roll.rollId}>
            <Witness roll={roll} />
          </li>
        ))}
      </Rows>
    </Section>
  );
}

function Witness({ roll }: { roll: Roll }): ReactNode {
  const params = { path: { ...useForce().path, rollId: roll.rollId } };
  const witness = useChange(() => api.post(`${ROLLS}/{rollId}/witness`, { params }));
  return (
    <Form action="I saw these dice" change={witness} onSubmit={() => witness.mutate()}>
      <RollLine roll={roll} />
    </Form>
  );
}

export function RollRecord({ rolls }: { rolls: readonly Roll[] }): ReactNode {
  const nameOf = useMemberName();
  const rolled = rolls.filter(({ dice }) => dice).reverse();
  if (rolled.length === 0) return null;
  return (
    <Section title="Rolls so far">
      <Rows>
        {rolled.map((roll) => (
          <li key={roll.rollId}>
            <RollLine roll={roll} />
            {roll.witness && (
              <Text size="xs" c="dimmed">
                Witnessed by {nameOf(roll.witness)}.
              </Text>
            )}
            {roll.proof &&
              (!checkRoll(roll.proof) ? (
                <Text size="xs" c="red">
                  Its proof does not hold. Tell an organiser.
                </Text>
              ) : (
                <Text size="xs" c="dimmed">
                  Your browser has checked its proof.
                </Text>
              ))}
          </li>
        ))}
      </Rows>
    </Section>
  );
}
