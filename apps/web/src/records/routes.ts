import type { RouteObject } from 'react-router';

export const recordRoutes: RouteObject[] = [];

export const recordConsoleRoutes: RouteObject[] = [];
