import type { RouteObject } from 'react-router';

export const seasonRoutes: RouteObject[] = [];

export const seasonConsoleRoutes: RouteObject[] = [];
