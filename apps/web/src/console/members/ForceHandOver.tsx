import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { SeasonPicker, useSeason } from '../../league/season';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Empty, Loaded } from '../../ui/states';
import { ForceSelect } from '../ForceSelect';
import { useForces, useMembers } from '../lists';

export function ForceHandOver(): ReactNode {
  const league = useLeague().id;
  const query = useForces(useSeason().seasonId);
  const members = useMembers().data ?? [];
  const change = useChange(({ forceId, memberId }: { forceId: string; memberId: string }) =>
    api.post('/api/v1/leagues/{league}/forces/{forceId}/hand-over', {
      params: { path: { league, forceId } },
      body: { memberId },
    }),
  );
  return (
    <Section title="Hand over a force" actions={<SeasonPicker />}>
      <Loaded query={query}>
        {(forces) =>
          forces.length === 0 ? (
            <Empty>Nobody has started a force yet.</Empty>
          ) : (
            <Form
              action="Hand it over"
              change={change}
              onSubmit={(text) => change.mutate({ forceId: text('force'), memberId: text('member') })}
            >
              <ForceSelect name="force" forces={forces} />
              <NativeSelect name="member" label="Its new player" description="It keeps all its history." required>
                <option value="">Choose a member</option>
                {members.map(({ memberId, name }) => (
                  <option key={memberId} value={memberId}>
                    {name}
                  </option>
                ))}
              </NativeSelect>
              {change.isSuccess && <Text role="status">The force has been handed over.</Text>}
            </Form>
          )
        }
      </Loaded>
    </Section>
  );
}
