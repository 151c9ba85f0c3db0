import { Alert, Badge, Button, Code, Group, Stack, Text } from '@mantine/core';
import { checkRoll } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Fold } from '../battles/controls/Fold';
import { Rows } from '../ui/Rows';
import { Refusal } from '../ui/states';
import { nameOf, useStep, type Card } from './reads';
import { factInWords, momentInWords, ROLLS } from './words';

type Fact = Card['facts'][number];

export function Undo({ fact }: { fact: Fact | undefined }): ReactNode {
  const step = useStep();
  if (!fact) return null;
  if (fact.fromBattle) return <Badge color="gray">From the battle</Badge>;
  return (
    <>
      <Button
        variant="subtle"
        size="xs"
        aria-label={`Undo ${factInWords(fact)}`}
        loading={step.isPending}
        onClick={() => step.mutate({ type: 'undo', key: fact.key })}
      >
        Undo
      </Button>
      <Refusal error={step.error} />
    </>
  );
}

function Facts({ card, facts, editable }: { card: Card; facts: readonly Fact[]; editable: boolean }): ReactNode {
  return (
    <Rows>
      {facts.map((fact) => (
        <li key={fact.key}>
          <Group gap="xs">
            <Stack gap={0} flex={1} miw="60%">
              <Text size="xs">
                {momentInWords(fact.statement.at)} · {nameOf(card, fact.statement.side)}
              </Text>
              <Text size="sm">{factInWords(fact)}</Text>
              {fact.doubt && (
                <Text size="sm" fw={600}>
                  {fact.doubt}
                </Text>
              )}
            </Stack>
            {editable && <Undo fact={fact} />}
          </Group>
        </li>
      ))}
    </Rows>
  );
}

export function Doubts({ card }: { card: Card }): ReactNode {
  const facts = card.facts.filter(({ doubt }) => doubt);
  if (facts.length === 0) return null;
  return (
    <Alert color="red" title="These can no longer be true">
      <Facts card={card} facts={facts} editable />
    </Alert>
  );
}

export function Entries({ card, editable }: { card: Card; editable: boolean }): ReactNode {
  if (card.facts.length === 0) return null;
  return (
    <Fold title={editable ? 'Every entry, with undo' : 'Every entry'}>
      <Facts card={card} facts={card.facts.toReversed()} editable={editable} />
    </Fold>
  );
}

/** The platform's rolls, each checked in this browser against its commitment. */
export function Rolls({ card }: { card: Card }): ReactNode {
  if (card.rolls.length === 0) return null;
  return (
    <Fold title="Warledger's dice and their proofs">
      {card.rolls.map(({ for: purpose, proof }) => (
        <Stack key={purpose} gap={4}>
          <Group justify="space-between">
            <Text size="sm">
              {ROLLS[purpose]}: <b>{proof.dice.join(', ')}</b>
            </Text>
            {checkRoll(proof) ? <Badge>The proof holds</Badge> : <Badge color="red">The proof fails</Badge>}
          </Group>
          <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {`Commitment ${proof.commitment}\nSeed ${proof.seed}\nNonce ${proof.nonce}\nPurpose ${proof.purpose}`}
          </Code>
        </Stack>
      ))}
    </Fold>
  );
}
