import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Rows } from '../ui/Rows';
import { Empty, Loaded } from '../ui/states';
import { When } from '../ui/When';
import type { MyLeague } from './task';
import { tasksIn } from './tasks';

const REFRESH_MS = 60_000;

export function Waiting({ leagues }: { leagues: readonly MyLeague[] }): ReactNode {
  const query = useQuery({
    queryKey: ['tasks', leagues],
    queryFn: async () => (await Promise.all(leagues.map(tasksIn))).flat(),
    staleTime: 0,
    refetchInterval: REFRESH_MS,
  });
  return (
    <Loaded query={query}>
      {(tasks) =>
        tasks.length === 0 ? (
          <Empty>Nothing is waiting for you.</Empty>
        ) : (
          <Rows>
            {tasks.map(({ sentence, league, action, to, deadline }, index) => (
              <Group component="li" key={index} justify="space-between" wrap="nowrap">
                <Text component="div" miw={0}>
                  {sentence}
                  <Text size="xs" c="dimmed">
                    {league}
                    {deadline && (
                      <>
                        {' '}
                        · {deadline.words} <When at={deadline.at} />
                      </>
                    )}
                  </Text>
                </Text>
                <Button component={Link} to={to} variant="light" flex="none" aria-label={`${action}: ${sentence}`}>
                  {action}
                </Button>
              </Group>
            ))}
          </Rows>
        )
      }
    </Loaded>
  );
}
