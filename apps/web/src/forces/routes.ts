import type { RouteObject } from 'react-router';

export const forceRoutes: RouteObject[] = [];
