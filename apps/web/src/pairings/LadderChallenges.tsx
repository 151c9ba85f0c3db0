import { Button, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Loaded, Refusal } from '../ui/states';
import { count } from '../ui/words';
import { useOwnForces, type Competition, type NamedForce } from './reads';

/** For each of the reader's forces: joining the ladder, or challenging on it. */
export function LadderChallenges({ competition }: { competition: Competition }): ReactNode {
  return useOwnForces(competition.seasonId).map((force) => (
    <Climber key={force.forceId} competition={competition} force={force} />
  ));
}

function Climber({ competition, force }: { competition: Competition; force: NamedForce }): ReactNode {
  const { forceId, name } = force;
  const path = { league: useLeague().id, competitionId: competition.competitionId };
  const options = reads.useQuery('get', '/api/v1/leagues/{league}/competitions/{competitionId}/opponents', {
    params: { path, query: { force: forceId } },
  });
  const params = { path };
  const join = useChange(() =>
    api.post('/api/v1/leagues/{league}/competitions/{competitionId}/entrants', { params, body: { forceId } }),
  );
  const challenge = useChange((opponentId: string) =>
    api.post('/api/v1/leagues/{league}/competitions/{competitionId}/challenges', {
      params,
      body: { forceId, opponentId },
    }),
  );
  return (
    <Loaded query={options}>
      {({ onLadder, challengesLeft, opponents }) => (
        <Group justify="space-between" gap="xs">
          <Text size="sm" flex={1}>
            {name} {onLadder ? `has ${count(challengesLeft, 'challenge')} left this month` : 'is not on the ladder'}
            {onLadder && challengesLeft > 0 && opponents.length === 0 && ', and nobody to challenge just now'}.
          </Text>
          {!onLadder && (
            <Button loading={join.isPending} onClick={() => join.mutate()}>
              Join the ladder
            </Button>
          )}
          {opponents.length > 0 && (
            <DialogButton label="Challenge" title={`Challenge with ${name}`} variant="filled">
              {() => (
                <Form action="Send the challenge" change={challenge} onSubmit={(text) => challenge.mutate(text('foe'))}>
                  <NativeSelect
                    name="foe"
                    label="Opponent"
                    description={`You then have ${count(competition.challengeDays ?? 0, 'day')} to play.`}
                    data={opponents.map((each) => ({ value: each.forceId, label: `${each.rank}. ${each.name}` }))}
                  />
                </Form>
              )}
            </DialogButton>
          )}
          <Refusal error={join.error} />
        </Group>
      )}
    </Loaded>
  );
}
