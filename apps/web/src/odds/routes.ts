import type { RouteObject } from 'react-router';

export const oddsRoutes: RouteObject[] = [{ path: 'odds', lazy: () => import('./OddsPage') }];
