import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { When } from '../ui/When';

export function LatestAnnouncement(): ReactNode {
  const params = { path: { league: useLeague().id }, query: { limit: 5 } };
  const { data } = reads.useQuery('get', '/api/v1/leagues/{league}/announcements', { params });
  const latest = data?.announcements.find(({ hidden }) => !hidden);
  if (!latest) return null;
  return (
    <Paper component="aside" aria-label="Latest announcement" p="md" bg="var(--mantine-color-brass-light)">
      <Text style={{ whiteSpace: 'pre-wrap' }}>{latest.text}</Text>
      <Text size="xs" c="dimmed" mt={4}>
        {latest.author} · <When at={latest.madeAt} dayOnly />
      </Text>
    </Paper>
  );
}
