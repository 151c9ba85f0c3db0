import { Alert, Button, Group, Text } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import type { Battle } from '../reads';
import type { KeptDraft } from './draft';

/** Takes the place of a draft that can no longer be sent, such as one that arrived without an answer. */
export function Settled({ battle, kept }: { battle: Battle; kept: KeptDraft }): ReactNode {
  const { home } = useLeague();
  const { draft, forget } = kept;
  useEffect(forget);
  const cancelled = battle.status === 'voided' || battle.status === 'called-off';
  return (
    <Section title={cancelled ? 'This battle no longer stands' : 'This side is on record'}>
      <Text>
        {battle.forces.map(({ name, vp }) => (vp === undefined ? name : `${name} ${vp}`)).join(', ')}.{' '}
        {cancelled ? 'It takes no more reports.' : 'The report has counted, once.'}
      </Text>
      {draft.editedInDoubt && !cancelled && (
        <Alert color="brass">
          You changed the draft after an answer was lost, so an earlier version may be the one that counted. If the
          battle shows something wrong, dispute it and an organiser can amend it.
        </Alert>
      )}
      <Group>
        <Button component={Link} to={`${home}/battles/${battle.battleId}`} h={44}>
          See the battle
        </Button>
        <Button component={Link} to={`${home}/battles/new`} h={44} variant="default" onClick={kept.startAfresh}>
          Report another battle
        </Button>
      </Group>
    </Section>
  );
}
