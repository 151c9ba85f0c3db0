import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, Outlet, useLocation, useNavigate } from 'react-router';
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
  const navigate = useNavigate();
  const current = SCREENS.findLast(([path]) => `${pathname}/`.startsWith(`${home}/${path}/`))?.[0];
  return (
    <OrganisersOnly>
      <Stack gap="lg">
        <NativeSelect
          aria-label="Console screen"
          hiddenFrom="sm"
          size="md"
          className="no-print"
          value={current}
          data={SCREENS.map(([value, label]) => ({ value, label }))}
          onChange={({ currentTarget }) => void navigate(`${home}/${currentTarget.value}`)}
        />
        <Group component="nav" aria-label="Console" gap={4} visibleFrom="sm" className="no-print">
          {SCREENS.map(([path, label]) => {
            const here = path === current;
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
