import type { RouteObject } from 'react-router';

export const scorecardRoutes: RouteObject[] = [
  { path: 'battles/score', lazy: () => import('./FixturePage') },
  { path: 'battles/:battleId/scorecard', lazy: () => import('./ScorecardPage') },
  { path: 'battles/:battleId/scorecard/watch', lazy: () => import('./WatchPage') },
  { path: 'battles/:battleId/scorecard/print', lazy: () => import('./PrintPage') },
];

export const scorecardConsoleRoutes: RouteObject[] = [{ path: 'mission-packs', lazy: () => import('./PacksPage') }];
