import { Anchor, List, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { Form } from '../../ui/Form';
import { Loaded, Refusal } from '../../ui/states';
import { count } from '../../ui/words';

type Pending = Schemas['ClosingPreview']['groups'][number];

const FATES: Readonly<Record<Pending['fate'], readonly [what: string, fate: string, advice?: string]>> = {
  disputed: ['dispute', 'will stay open', 'A result that was never confirmed will not count. Rule first, if you can.'],
  unreported: ['unreported battle', 'will not count', 'Dice were rolled, but no result was given.'],
  confirmed: ['result', 'will be confirmed as reported'],
  'called-off': ['battle', 'will be called off', 'Planned or under way, with no result reported.'],
};

export function CloseSeason({ seasonId, close }: { seasonId: string; close: () => void }): ReactNode {
  const league = useLeague().id;
  const params = { path: { league }, query: { season: seasonId } };
  const preview = reads.useQuery('get', '/api/v1/leagues/{league}/battles/unsettled', { params }, { staleTime: 0 });
  const closing = useChange(
    () => api.post('/api/v1/leagues/{league}/seasons/{seasonId}/close', { params: { path: { league, seasonId } } }),
    close,
  );
  return (
    <Loaded query={preview}>
      {({ groups }) => (
        <Form action="Close it" change={closing} danger onSubmit={() => closing.mutate()}>
          <Text>The standings freeze and the results become final. A later ruling needs the season reopened.</Text>
          {groups.length === 0 && <Text fw={600}>No battle is pending.</Text>}
          {groups.map((group) => (
            <Battles key={group.fate} {...group} />
          ))}
          <Unplayed seasonId={seasonId} />
        </Form>
      )}
    </Loaded>
  );
}

function Unplayed({ seasonId }: { seasonId: string }): ReactNode {
  const { id: league, home } = useLeague();
  const params = { path: { league }, query: { season: seasonId, status: 'unfinished' as const, limit: 200 } };
  const { data, error } = reads.useQuery('get', '/api/v1/leagues/{league}/fixtures', { params }, { staleTime: 0 });
  const total = data?.fixtures.filter(({ status }) => status === 'open').length;
  if (!total) return <Refusal error={error} />;
  return (
    <div>
      <Text fw={600}>
        {data.next && 'At least '}
        {count(total, 'unplayed fixture')} will count for neither side
      </Text>
      <Text size="sm" c="dimmed">
        To settle one first, enter its result or award a forfeit under{' '}
        <Anchor component={Link} to={`${home}/console/pairings?season=${seasonId}`} inherit>
          Pairings
        </Anchor>
        .
      </Text>
    </div>
  );
}

function lineOf(sides: Pending['battles'][number]['sides']): string {
  const parts = sides.flatMap(({ name, team, vp }, index) => [
    team !== undefined && team === sides[index - 1]?.team ? 'and' : 'v',
    vp === undefined ? name : `${name} ${vp}`,
  ]);
  return parts.slice(1).join(' ');
}

function Battles({ fate, total, battles }: Pending): ReactNode {
  const { home } = useLeague();
  const [what, outcome, advice] = FATES[fate];
  return (
    <div>
      <Text fw={600}>
        {count(total, what)} {outcome}
      </Text>
      {advice && (
        <Text size="sm" c="dimmed">
          {advice}
        </Text>
      )}
      <List size="sm" spacing={6} mt={4}>
        {battles.map(({ battleId, sides }) => (
          <List.Item key={battleId}>
            <Anchor component={Link} to={`${home}/battles/${battleId}`} inherit>
              {lineOf(sides)}
            </Anchor>
          </List.Item>
        ))}
        {total > battles.length && <List.Item>and {total - battles.length} more</List.Item>}
      </List>
    </div>
  );
}
