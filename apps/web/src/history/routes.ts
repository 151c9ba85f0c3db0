import type { RouteObject } from 'react-router';

export const historyRoutes: RouteObject[] = [
  { path: 'history', lazy: () => import('./HistoryPage') },
  { path: 'history/:eventId', lazy: () => import('./EventPage') },
];
