import { Button, Divider, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads, useChange } from '../../api/api';
import { Confirmation } from '../../console/ConfirmButton';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Loaded } from '../../ui/states';
import type { Fixture } from '../reads';
import { Extend } from './Deadline';

const FIXTURE = '/api/v1/leagues/{league}/fixtures/{fixtureId}';

interface Props {
  readonly fixture: Fixture;
  readonly close: () => void;
}

export function ManageFixture({ fixture, close }: Props): ReactNode {
  const { id: league, home } = useLeague();
  const { fixtureId, seasonId, roundId, status, battleId, deadline, forces, forfeitedBy } = fixture;
  const params = { path: { league, fixtureId } };
  const award = useChange((losers: string[]) => api.put(`${FIXTURE}/forfeit`, { params, body: { losers } }), close);
  const [force = '', opponent = ''] = forces.map(({ forceId }) => forceId);
  const losers = [
    { value: '', label: 'Choose a force' },
    ...forces.map(({ forceId, name }) => ({ value: forceId, label: name })),
    { value: `${force} ${opponent}`, label: 'Both' },
  ];
  return (
    <Stack>
      {status === 'open' && (
        <>
          <Group>
            <Button component={Link} to={`${home}/battles/new?force=${force}&opponent=${opponent}&season=${seasonId}`}>
              Enter the result
            </Button>
          </Group>
          <Divider />
        </>
      )}
      {(status === 'open' || forfeitedBy === 'deadline') && (
        <>
          <Extend deadline={deadline} close={close} send={(body) => api.put(`${FIXTURE}/deadline`, { params, body })} />
          <Divider />
        </>
      )}
      {battleId ? (
        <Confirmation label="Unlink the battle" close={close} send={() => api.delete(`${FIXTURE}/battle`, { params })}>
          The fixture opens again. The battle still counts in the season's standings, unless you void it.
        </Confirmation>
      ) : (
        <Form action="Award the forfeit" change={award} onSubmit={(text) => award.mutate(text('losers').split(' '))}>
          <NativeSelect name="losers" label="Who forfeits" data={losers} required />
        </Form>
      )}
      {status === 'forfeited' && (
        <Confirmation label="Take it back" close={close} send={() => api.delete(`${FIXTURE}/forfeit`, { params })}>
          Taking back the forfeit gives them at least a week to play.
        </Confirmation>
      )}
      {status === 'open' && !roundId && (
        <Confirmation label="Call it off" close={close} send={() => api.delete(FIXTURE, { params })}>
          A challenge that is called off moves nobody.
        </Confirmation>
      )}
      <Divider />
      <Relink fixture={fixture} close={close} />
    </Stack>
  );
}

function Relink({ fixture: { fixtureId, battleId, forces }, close }: Props): ReactNode {
  const league = useLeague().id;
  const [force, opponent] = forces.map(({ forceId }) => forceId);
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/battles', {
    params: { path: { league }, query: { force, limit: 100 } },
  });
  const link = useChange(
    (id: string) => api.put(`${FIXTURE}/battle`, { params: { path: { league, fixtureId } }, body: { battleId: id } }),
    close,
  );
  return (
    <Loaded query={query}>
      {({ battles }) => {
        const choices = battles
          .filter((battle) => battle.status === 'confirmed' && battle.battleId !== battleId)
          .filter((battle) => battle.forces.length === 2 && battle.forces.some(({ forceId }) => forceId === opponent))
          .map((battle) => ({
            value: battle.battleId,
            label: [
              new Date(battle.playedAt ?? battle.openedAt).toLocaleDateString(),
              ...battle.forces.map(({ name, vp }) => `${name} ${vp ?? ''}`),
            ].join(', '),
          }));
        return choices.length === 0 ? (
          <Text size="sm" c="dimmed">
            These forces have no other confirmed battle that could settle the fixture.
          </Text>
        ) : (
          <Form action="Link the battle" change={link} onSubmit={(text) => link.mutate(text('battle'))}>
            <NativeSelect name="battle" label="Settle it by another battle" data={choices} />
          </Form>
        );
      }}
    </Loaded>
  );
}
