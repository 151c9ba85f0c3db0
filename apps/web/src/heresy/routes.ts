import type { RouteObject } from 'react-router';

export const heresyRoutes: RouteObject[] = [{ path: 'heresy', lazy: () => import('./HeresyPage') }];
