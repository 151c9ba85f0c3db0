import type { RouteObject } from 'react-router';

export const battleLogRoutes: RouteObject[] = [{ path: 'battles/:battleId/log', lazy: () => import('./LogPage') }];
