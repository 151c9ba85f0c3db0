import type { RouteObject } from 'react-router';

export const battleRoutes: RouteObject[] = [];
