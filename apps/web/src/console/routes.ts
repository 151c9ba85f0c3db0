import type { RouteObject } from 'react-router';
import { seasonConsoleRoutes } from '../seasons/routes';
import { campaignConsoleRoutes } from '../campaigns/routes';
import { pairingConsoleRoutes } from '../pairings/routes';
import { pacingConsoleRoutes } from '../pacing/routes';
import { recordConsoleRoutes } from '../records/routes';
import { scorecardConsoleRoutes } from '../scorecards/routes';
import { webhookConsoleRoutes } from '../partners/webhooks/routes';

export const consoleRoutes: RouteObject[] = [
  {
    path: 'console',
    lazy: () => import('./ConsoleLayout'),
    children: [
      { index: true, lazy: () => import('./desk/DeskPage') },
      { path: 'members', lazy: () => import('./members/MembersPage') },
      { path: 'disputes', lazy: () => import('../disputes/QueuePage') },
      { path: 'imports', lazy: () => import('./imports/ImportsPage') },
      { path: 'grants', lazy: () => import('./grants/GrantsPage') },
      { path: 'house-rules', lazy: () => import('./house-rules/HouseRulesPage') },
      { path: 'catalogue', lazy: () => import('../catalogues/CataloguePage') },
      ...seasonConsoleRoutes,
      ...campaignConsoleRoutes,
      ...pairingConsoleRoutes,
      ...pacingConsoleRoutes,
      ...recordConsoleRoutes,
      ...scorecardConsoleRoutes,
      { path: 'apps', lazy: () => import('../apps/AppsPage') },
      ...webhookConsoleRoutes,
      { path: 'settings', lazy: () => import('./settings/SettingsPage') },
    ],
  },
  { path: 'about', lazy: () => import('./about/AboutPage') },
  { path: 'battles/:battleId/ruling', lazy: () => import('../disputes/RulingPage') },
];
