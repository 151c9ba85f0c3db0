import type { RouteObject } from 'react-router';

export const pacingRoutes: RouteObject[] = [];

export const pacingConsoleRoutes: RouteObject[] = [];
