import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../api/api';
import { ConfirmButton } from '../console/ConfirmButton';
import { useLeague, useMemberName } from '../league/league';
import { Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { Rows } from '../ui/Rows';
import { When } from '../ui/When';
import { ClubButton } from './Clubs';
import { FixtureStatus } from './FixtureList';
import { useFixtures, type Fixture } from './reads';

export function MyFixtures({ season, member }: { season: string; member: string }): ReactNode {
  const pages = useFixtures({ season, member, status: 'unfinished' });
  return (
    <Section title="Your next fixtures" actions={<ClubButton memberId={member} />}>
      <Paged pages={pages} empty="You have nothing to play just now. You get a notice when you are paired.">
        {(fixtures) => (
          <Rows>
            {fixtures
              .toSorted((a, b) => a.deadline.localeCompare(b.deadline))
              .map((fixture) => (
                <Mine key={fixture.fixtureId} fixture={fixture} member={member} />
              ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}

function Mine({ fixture, member }: { fixture: Fixture; member: string }): ReactNode {
  const { id: league, home } = useLeague();
  const nameOf = useMemberName();
  const { fixtureId, seasonId, roundId, competition, title, deadline, battleId, forces } = fixture;
  const own = forces.find(({ memberId }) => memberId === member);
  const opponent = forces.find((force) => force !== own);
  if (!own || !opponent) return null;
  const params = { path: { league, fixtureId } };
  const body = { forceId: own.forceId };
  const pairing = `force=${own.forceId}&opponent=${opponent.forceId}&season=${seasonId}`;
  return (
    <li>
      <Group justify="space-between" gap="sm">
        <div style={{ overflowWrap: 'anywhere' }}>
          <Text fz="lg" fw={600} ff="var(--serif)">
            {own.name} v {opponent.name}
          </Text>
          <Text size="sm" c="dimmed">
            {nameOf(opponent.memberId)}, {opponent.faction} · {competition}, {title} · due by <When at={deadline} />
          </Text>
        </div>
        <Group gap="xs">
          {(battleId ?? fixture.overdue) && <FixtureStatus {...fixture} />}
          <Button component={Link} to={`${home}/${battleId ? `battles/${battleId}` : `battles/new?${pairing}`}`}>
            {battleId ? 'See the battle' : 'Report the battle'}
          </Button>
          {!battleId && (
            <Button component={Link} to={`${home}/battles/score?${pairing}`} variant="default">
              Keep a scorecard
            </Button>
          )}
          {!battleId && (
            <ConfirmButton
              label="Concede"
              title={`Concede to ${opponent.name}?`}
              send={() => api.post('/api/v1/leagues/{league}/fixtures/{fixtureId}/concession', { params, body })}
            >
              {opponent.name} wins without a game, and you get no points. Only an organiser can take it back.
            </ConfirmButton>
          )}
          {!battleId && !roundId && own === forces[0] && (
            <ConfirmButton
              label="Call off"
              title="Call off the challenge?"
              send={() => api.delete('/api/v1/leagues/{league}/fixtures/{fixtureId}', { params })}
            >
              Nobody moves, and it does not count towards this month's challenges.
            </ConfirmButton>
          )}
        </Group>
      </Group>
    </li>
  );
}
