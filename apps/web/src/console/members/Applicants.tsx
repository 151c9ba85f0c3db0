import { Button, Checkbox, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Refusal } from '../../ui/states';
import { When } from '../../ui/When';

/** Shows nothing while nobody waits. */
export function Applicants(): ReactNode {
  const params = { path: { league: useLeague().id } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/applicants', { params });
  const applicants = query.data?.applicants ?? [];
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const everyone = applicants.map(({ memberId }) => memberId);
  const memberIds = everyone.filter((id) => ticked.has(id));
  const answer = useChange(
    (verb: 'approve' | 'decline') =>
      api.post(`/api/v1/leagues/{league}/applicants/${verb}`, { params, body: { memberIds } }),
    () => setTicked(new Set()),
  );
  if (applicants.length === 0) return <Refusal error={query.error} retry={() => void query.refetch()} />;

  const all = memberIds.length === applicants.length;
  const button = (verb: 'approve' | 'decline', label: string): ReactNode => (
    <Button
      variant={verb === 'approve' ? 'filled' : 'default'}
      disabled={memberIds.length === 0}
      loading={answer.isPending && answer.variables === verb}
      onClick={() => answer.mutate(verb)}
    >
      {label} {memberIds.length > 0 && memberIds.length}
    </Button>
  );
  return (
    <Section title="Waiting to join">
      <Group justify="space-between">
        <Checkbox
          label={`Everyone (${applicants.length})`}
          size="md"
          checked={all}
          indeterminate={!all && memberIds.length > 0}
          onChange={() => setTicked(new Set(all ? [] : everyone))}
        />
        <Group gap="xs">
          {button('approve', 'Approve')}
          {button('decline', 'Decline')}
        </Group>
      </Group>
      <Refusal error={answer.error} />
      <Rows>
        {applicants.map(({ memberId, name, role, appliedAt }) => (
          <li key={memberId}>
            <Checkbox
              size="md"
              label={role === 'player' ? name : `${name}, as an organiser`}
              description={<When at={appliedAt} />}
              checked={ticked.has(memberId)}
              onChange={({ currentTarget: { checked } }) =>
                setTicked(new Set(checked ? [...memberIds, memberId] : memberIds.filter((id) => id !== memberId)))
              }
            />
          </li>
        ))}
      </Rows>
    </Section>
  );
}
