import type { RouteObject } from 'react-router';

export const campaignRoutes: RouteObject[] = [{ path: 'campaign', lazy: () => import('./CampaignPage') }];

export const campaignConsoleRoutes: RouteObject[] = [{ path: 'campaign', lazy: () => import('./console/PlanPage') }];
