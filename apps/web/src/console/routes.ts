import type { RouteObject } from 'react-router';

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
      { path: 'settings', lazy: () => import('./settings/SettingsPage') },
    ],
  },
  { path: 'about', lazy: () => import('./about/AboutPage') },
  { path: 'battles/:battleId/ruling', lazy: () => import('../disputes/RulingPage') },
];
