import type { RouteObject } from 'react-router';

export const campaignRoutes: RouteObject[] = [];

export const campaignConsoleRoutes: RouteObject[] = [];
