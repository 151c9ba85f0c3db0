import type { RouteObject } from 'react-router';

export const pacingRoutes: RouteObject[] = [{ path: 'battles/challenges', lazy: () => import('./ChallengesPage') }];

export const pacingConsoleRoutes: RouteObject[] = [{ path: 'pacing', lazy: () => import('./PacingPage') }];
