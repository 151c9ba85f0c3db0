import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconTrophy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Loaded } from '../ui/states';
import { Sides } from './FixtureList';
import { useFixtures, type Competition } from './reads';

/** More than the largest bracket has. */
const ALL = 500;

export function Bracket({ competition: { competitionId, rounds, champion } }: { competition: Competition }): ReactNode {
  const query = useFixtures({ competition: competitionId, limit: ALL });
  return (
    <Loaded query={query}>
      {(fixtures) => (
        <>
          {champion && (
            <Group gap="xs" wrap="nowrap">
              <IconTrophy aria-hidden />
              <Text fz="lg" fw={600} ff="var(--serif)">
                {champion.name} is the champion.
              </Text>
            </Group>
          )}
          <Group role="group" aria-label="Bracket" wrap="nowrap" align="stretch" style={{ overflowX: 'auto' }}>
            {rounds.map(({ roundId, title }) => (
              <Stack key={roundId} w={230} flex="none" gap="xs">
                <Title order={3}>{title}</Title>
                <Stack flex={1} justify="space-around" gap="xs">
                  {fixtures
                    .filter((fixture) => fixture.roundId === roundId)
                    .map((fixture) => (
                      <Paper key={fixture.fixtureId} withBorder p="xs">
                        <Sides {...fixture} />
                        {fixture.status === 'bye' && <Text c="dimmed">Bye</Text>}
                      </Paper>
                    ))}
                </Stack>
              </Stack>
            ))}
          </Group>
        </>
      )}
    </Loaded>
  );
}
