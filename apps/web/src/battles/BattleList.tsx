import { Badge, Group, Text } from '@mantine/core';
import type { paths, Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { usePages } from '../api/pages';
import { useLeague } from '../league/league';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { When } from '../ui/When';
import { teamsIn } from './teams';

type Battle = Schemas['BattleSummary'];
type Filter = NonNullable<paths['/api/v1/leagues/{league}/battles']['get']['parameters']['query']>;

export const STATUSES: Readonly<Record<Battle['status'], readonly [words: string, colour: string]>> = {
  planned: ['Planned', 'gray'],
  live: ['Being played', 'verdigris'],
  'awaiting-confirmation': ['Awaiting confirmation', 'brass'],
  disputed: ['Disputed', 'red'],
  confirmed: ['Confirmed', 'verdigris'],
  unconfirmed: ['Unconfirmed', 'gray'],
  voided: ['Voided', 'gray'],
  'called-off': ['Called off', 'gray'],
};

export function BattleStatus({ status }: Pick<Battle, 'status'>): ReactNode {
  const [words, colour] = STATUSES[status];
  return <Badge color={colour}>{words}</Badge>;
}

export function BattleList({
  filter,
  empty = 'No battle has been fought yet.',
}: {
  filter: Filter;
  empty?: string;
}): ReactNode {
  const { id: league, home } = useLeague();
  const pages = usePages(['battles', league, filter], async (before: string | undefined) => {
    const params = { path: { league }, query: { ...filter, before } };
    const { battles, next } = await api.get('/api/v1/leagues/{league}/battles', { params });
    return [battles, next];
  });
  return (
    <Paged pages={pages} empty={empty}>
      {(battles) => (
        <Rows>
          {battles.map((battle) => (
            <li key={battle.battleId}>
              <BattleLine battle={battle} home={home} />
            </li>
          ))}
        </Rows>
      )}
    </Paged>
  );
}

export function BattleLine({ battle, home }: { battle: Battle; home: string }): ReactNode {
  const { battleId, status, playedAt, openedAt } = battle;
  return (
    <>
      <QuietLink to={`${home}/battles/${battleId}`} display="block" fz="sm">
        {teamsIn(battle).map(({ id, name, vp, outcome }) => (
          <Group
            key={id}
            component="span"
            justify="space-between"
            wrap="nowrap"
            fw={outcome === 'win' ? 700 : undefined}
          >
            <span>{name}</span> <span>{vp}</span>{' '}
          </Group>
        ))}
      </QuietLink>
      <Group justify="space-between" gap="xs">
        <Text size="xs" c="dimmed">
          <When at={playedAt ?? openedAt} dayOnly />
        </Text>
        {status !== 'confirmed' && <BattleStatus status={status} />}
      </Group>
    </>
  );
}
