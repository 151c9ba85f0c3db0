import { Button, Group, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, useChange } from '../api/api';
import { Action } from '../battles/battle/Action';
import { BattleStatus } from '../battles/BattleList';
import { useBattle } from '../battles/reads';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { isStruck, otherScores } from './OnRecord';
import { usePath, type Card } from './reads';

function Reopening({ onDone }: { onDone: () => void }): ReactNode {
  const params = { path: usePath() };
  const change = useChange(
    (reason: string) => api.post('/api/v1/leagues/{league}/scorecards/{battleId}/reopen', { params, body: { reason } }),
    onDone,
  );
  return (
    <Form action="Reopen it" change={change} onSubmit={(text) => change.mutate(text('reason'))}>
      <Text size="sm">The result stands until you close the scorecard again. That is recorded as a ruling.</Text>
      <Textarea label="Reason" name="reason" maxLength={2000} required />
    </Form>
  );
}

/** What became of a closed scorecard's proposal. */
export function Outcome({ card }: { card: Card }): ReactNode {
  const { home, me, isOrganiser } = useLeague();
  const params = { path: usePath() };
  const { data: battle } = useBattle(card.battleId);
  if (!battle) return null;
  const asked = battle.forces.some(
    ({ memberId, waitingTo }) => memberId === me?.memberId && waitingTo.includes('confirm'),
  );
  const differs = otherScores(card, battle) !== undefined;
  return (
    <Section title="Result" actions={<BattleStatus status={battle.status} />}>
      <Group gap="xs" align="start">
        {asked && !differs && (
          <Action send={() => api.post('/api/v1/leagues/{league}/battles/{battleId}/confirmation', { params })}>
            Confirm the result
          </Action>
        )}
        <Button component={Link} to={`${home}/battles/${card.battleId}`} variant="default" h={44}>
          {asked ? 'Dispute it on the battle' : 'See the battle'}
        </Button>
        {isOrganiser && !isStruck(battle) && (
          <DialogButton label="Correct the scorecard" h={44}>
            {(close) => <Reopening onDone={close} />}
          </DialogButton>
        )}
      </Group>
    </Section>
  );
}
