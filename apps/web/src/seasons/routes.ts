import type { RouteObject } from 'react-router';

export const seasonRoutes: RouteObject[] = [
  { path: 'entries/:forceId', lazy: () => import('./entries/EntrantPage') },
  { path: 'results', lazy: () => import('./results/ResultsPage') },
];

export const seasonConsoleRoutes: RouteObject[] = [{ path: 'seasons', lazy: () => import('./console/SeasonsPage') }];
