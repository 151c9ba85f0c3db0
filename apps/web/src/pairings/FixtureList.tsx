import { Anchor, Badge, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMoment, withMoment } from '../history/moment';
import { useLeague, useMemberName } from '../league/league';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { When } from '../ui/When';
import { useFixtures, type Fixture, type FixtureFilter } from './reads';
import { placeOf } from './words';

const STATUS: Readonly<Record<Fixture['status'], readonly [words: string, colour: string]>> = {
  open: ['To play', 'verdigris'],
  reported: ['Awaits confirmation', 'brass'],
  played: ['Played', 'gray'],
  forfeited: ['Forfeited', 'gray'],
  bye: ['Bye', 'gray'],
};

export function FixtureStatus({ status, overdue }: Fixture): ReactNode {
  const [words, colour] = overdue ? ['Overdue', 'red'] : STATUS[status];
  return <Badge color={colour}>{words}</Badge>;
}

/** A line for each force, as on a scoreboard. */
export function Sides({ forces, status, withPlayers }: Fixture & { readonly withPlayers?: boolean }): ReactNode {
  const nameOf = useMemberName();
  const { home } = useLeague();
  const at = useMoment();
  return forces.map(({ forceId, memberId, name, seed, vp, outcome, through }) => (
    <Group key={forceId} gap="xs" wrap="nowrap" fw={(through ?? outcome === 'win') ? 700 : 400}>
      {seed && (
        <Text span size="xs" c="dimmed" title="Seed">
          {seed}
        </Text>
      )}
      <Group gap="xs" flex={1} align="baseline" style={{ overflowWrap: 'anywhere', rowGap: 0 }}>
        <QuietLink to={withMoment(`${home}/forces/${forceId}`, at)}>{name}</QuietLink>
        {withPlayers && (
          <Text span size="xs" c="dimmed" fw={400}>
            {nameOf(memberId)}
          </Text>
        )}
      </Group>
      <span>{status === 'played' ? vp : status === 'forfeited' && (outcome === 'win' ? 'wins' : 'forfeits')}</span>
    </Group>
  ));
}

interface FixtureListProps {
  readonly filter: FixtureFilter;
  /** The round's, which need not be repeated. */
  readonly deadline?: string;
  readonly actions?: (fixture: Fixture) => ReactNode;
}

export function FixtureList({ filter, deadline, actions }: FixtureListProps): ReactNode {
  const { home } = useLeague();
  const at = useMoment();
  return (
    <Paged pages={useFixtures(filter)} empty="No fixtures yet.">
      {(fixtures) => (
        <Rows>
          {fixtures.map((fixture) => (
            <li key={fixture.fixtureId}>
              <Group gap="xs" mb={4}>
                <Text size="xs" c="dimmed" flex={1}>
                  {fixture.roundId ? placeOf(fixture) : fixture.title}
                  {fixture.status === 'open' && fixture.deadline !== deadline && (
                    <>
                      , due by <When at={fixture.deadline} />
                    </>
                  )}
                </Text>
                {fixture.battleId && (
                  <Anchor component={Link} to={withMoment(`${home}/battles/${fixture.battleId}`, at)} fz="sm" mih={24}>
                    The battle
                  </Anchor>
                )}
                <FixtureStatus {...fixture} />
                {actions?.(fixture)}
              </Group>
              <Sides {...fixture} withPlayers />
            </li>
          ))}
        </Rows>
      )}
    </Paged>
  );
}
