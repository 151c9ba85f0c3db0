import type { RouteObject } from 'react-router';

export const gettingInRoutes: RouteObject[] = [];
