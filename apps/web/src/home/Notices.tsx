import { Badge, Button, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, useChange } from '../api/api';
import { usePages } from '../api/pages';
import { useUnreadNotices } from '../shell/account';
import { Section } from '../ui/Page';
import { Paged } from '../ui/Paged';
import { QuietLink } from '../ui/QuietLink';
import { Rows } from '../ui/Rows';
import { Refusal } from '../ui/states';
import { When } from '../ui/When';

function addressOf({ kind, league, about }: Schemas['Notice']): string {
  const home = `/leagues/${league.slug}`;
  if (about.battleId) return `${home}/battles/${about.battleId}`;
  if (about.challengeId) return `${home}/battles/challenges`;
  if (about.fixtureId) return `${home}/fixtures?season=${about.seasonId ?? ''}`;
  if (kind.startsWith('list-')) return `${home}/entries/${about.forceId ?? ''}`;
  if (kind === 'applicant-waiting') return `${home}/console/members`;
  return kind === 'import-waiting' ? `${home}/console/imports` : home;
}

export function Notices(): ReactNode {
  const unread = useUnreadNotices();
  // The count is in the key so that the list follows it, since only the count is polled.
  const pages = usePages(['notices', unread], async (before: string | undefined) => {
    const { notices, next } = await api.get('/api/v1/me/notices', { params: { query: { before, limit: 8 } } });
    return [notices, next];
  });
  const markRead = useChange((ids: string[] | undefined) => api.post('/api/v1/me/notices/read', { body: { ids } }));
  const actions = unread > 0 && (
    <Button size="xs" variant="subtle" loading={markRead.isPending} onClick={() => markRead.mutate(undefined)}>
      Mark all as read
    </Button>
  );
  return (
    <Section title="Notices" actions={actions}>
      <Refusal error={markRead.error} />
      <Paged pages={pages} empty="Reports, rulings and announcements will appear here.">
        {(notices) => (
          <Rows>
            {notices.map((notice) => (
              <li key={notice.id}>
                <QuietLink to={addressOf(notice)} fz="sm" onClick={() => notice.read || markRead.mutate([notice.id])}>
                  {notice.sentence}
                </QuietLink>
                <Text size="xs" c="dimmed" component="div">
                  {!notice.read && (
                    <Badge color="brass" size="md" mr={6}>
                      New
                    </Badge>
                  )}
                  {notice.league.name} · <When at={notice.at} />
                </Text>
              </li>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
