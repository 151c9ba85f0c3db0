import { Button, NativeSelect, Paper, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useLeague } from '../league/league';
import { SeasonPicker, useSeason } from '../league/season';
import { SeasonNotice } from '../seasons/SeasonNotice';
import { Page } from '../ui/Page';
import { BattleList, STATUSES } from './BattleList';
import { useSeasonForces, type Battle } from './reads';

export function Component(): ReactNode {
  const { home, me } = useLeague();
  const { seasonId: season, closedAt } = useSeason();
  const [search, setSearch] = useSearchParams();
  const forces = useSeasonForces(season).data ?? [];
  const whose = search.get('of') ?? '';
  const status = Object.keys(STATUSES).find((each): each is Battle['status'] => each === search.get('status'));
  const filter = {
    season,
    status,
    force: forces.find(({ forceId }) => forceId === whose)?.forceId,
    member: whose === 'mine' ? me?.memberId : undefined,
    waitingFor: whose === 'waiting' ? me?.memberId : undefined,
    limit: 25,
  };
  const set = (name: string, value: string): void => {
    const next = new URLSearchParams(search);
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  };
  const own = [
    { value: 'mine', label: 'My battles' },
    { value: 'waiting', label: 'Waiting for me' },
  ];
  const actions = (
    <>
      <SeasonPicker />
      <Button component={Link} to={`${home}/battles/challenges?season=${season}`} variant="default">
        Challenges
      </Button>
      {me && !closedAt && (
        <>
          <Button component={Link} to={`${home}/battles/plan?season=${season}`} variant="default">
            Plan a battle
          </Button>
          <Button component={Link} to={`${home}/battles/new?season=${season}`}>
            Report a battle
          </Button>
        </>
      )}
    </>
  );
  return (
    <Page title="Battles" actions={actions}>
      <SeasonNotice seasonId={season} />
      <Paper p={{ base: 'sm', sm: 'lg' }}>
        <Stack gap="sm">
          <SimpleGrid cols={2} spacing="sm">
            <NativeSelect
              label="Whose"
              value={whose}
              data={[
                { value: '', label: "Everyone's" },
                ...(me ? own : []),
                ...forces.map(({ forceId, name }) => ({ value: forceId, label: name })),
              ]}
              onChange={(event) => set('of', event.currentTarget.value)}
            />
            <NativeSelect
              label="Status"
              value={status ?? ''}
              data={[
                { value: '', label: 'Any' },
                ...Object.entries(STATUSES).map(([value, [label]]) => ({ value, label })),
              ]}
              onChange={(event) => set('status', event.currentTarget.value)}
            />
          </SimpleGrid>
          <BattleList filter={filter} empty={whose || status ? 'No battle matches these filters.' : undefined} />
        </Stack>
      </Paper>
    </Page>
  );
}
