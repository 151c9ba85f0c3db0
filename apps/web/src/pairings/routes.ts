import type { RouteObject } from 'react-router';

export const pairingRoutes: RouteObject[] = [{ path: 'fixtures', lazy: () => import('./FixturesPage') }];

export const pairingConsoleRoutes: RouteObject[] = [{ path: 'pairings', lazy: () => import('./console/PairingsPage') }];
