import { Badge, Code, Group, Text } from '@mantine/core';
import { checkRoll, type CrusadePack, type RollProof } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Fold } from '../controls/Fold';
import { purposeOf } from '../dice';
import { nameIn } from '../rules';

const PURPOSES = {
  mission: 'The mission',
  'out-of-action': 'Out of Action test',
  scar: 'Battle Scar',
  agenda: 'Agenda',
  'victor-bonus': 'Victor bonus',
  'victor-reroll': "Victor's re-roll",
};

interface ProofsProps {
  readonly pack: CrusadePack;
  readonly rolls: readonly RollProof[];
  readonly units: readonly { unitId: string; name: string }[];
}

/** The platform's rolls, each checked in this browser against its commitment. */
export function Proofs({ pack, rolls, units }: ProofsProps): ReactNode {
  if (rolls.length === 0) return null;
  return (
    <Fold inner title="Warledger's dice and their proofs">
      {rolls.map((proof) => {
        const { for: kind, unitId, agenda } = purposeOf(proof);
        const unit = units.find((each) => each.unitId === unitId);
        const what = [PURPOSES[kind], agenda && nameIn(pack.agendas, agenda), unit?.name].filter(Boolean).join(', ');
        const holds = checkRoll(proof);
        return (
          <Group key={proof.purpose} justify="space-between" gap="xs">
            <Text size="sm">
              {what}: <b>{proof.dice.join(', ')}</b>
            </Text>
            <Badge color={holds ? 'verdigris' : 'red'}>{holds ? 'The proof holds' : 'The proof fails'}</Badge>
          </Group>
        );
      })}
      <Fold inner title="The figures, to check for yourself">
        {rolls.map(({ commitment, seed, nonce, purpose }) => (
          <Code
            key={purpose}
            block
            style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
          >{`Commitment ${commitment}\nSeed ${seed}\nNonce ${nonce}\nPurpose ${purpose}`}</Code>
        ))}
      </Fold>
    </Fold>
  );
}
