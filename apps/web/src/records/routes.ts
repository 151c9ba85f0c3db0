import type { RouteObject } from 'react-router';

export const recordRoutes: RouteObject[] = [
  { path: 'records', lazy: () => import('./RecordsPage') },
  { path: 'records/players/:memberId', lazy: () => import('./PlayerPage') },
];

export const recordConsoleRoutes: RouteObject[] = [
  { path: 'standings', lazy: () => import('./console/StandingsPage') },
];
