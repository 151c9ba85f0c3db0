import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { useLeague } from '../league/league';
import { OrganisersOnly } from './OrganisersOnly';

const SCREENS = [
  ['console', 'Desk'],
  ['console/members', 'Members'],
  ['console/seasons', 'Seasons'],
  ['console/campaign', 'Campaign'],
  ['console/pairings', 'Pairings'],
  ['console/standings', 'Standings'],
  ['console/pacing', 'Pacing'],
  ['console/disputes', 'Disputes'],
  ['console/imports', 'Imports'],
  ['console/grants', 'Grants'],
  ['console/house-rules', 'House rules'],
  ['console/mission-packs', 'Mission packs'],
  ['console/catalogue', 'Catalogue'],
  ['console/apps', 'Apps'],
  ['console/webhooks', 'Discord and webhooks'],
  ['console/settings', 'Settings'],
  ['about', 'About'],
] as const;

export function Component(): ReactNode {
  const { home } = useLeague();
  const { pathname } = useLocation();
  return (
    <OrganisersOnly>
      <Stack gap="lg">
        <Group component="nav" aria-label="Console" gap={4} className="no-print">
          {SCREENS.map(([path, label]) => {
            const here = pathname.replace(/\/$/, '').endsWith(`/${path}`);
            return (
              <Button
                key={path}
                component={Link}
                to={`${home}/${path}`}
                px="sm"
                variant={here ? 'filled' : 'subtle'}
                color={here ? undefined : 'gray'}
                aria-current={here ? 'page' : undefined}
              >
                {label}
              </Button>
            );
          })}
        </Group>
        <Outlet />
      </Stack>
    </OrganisersOnly>
  );
}
