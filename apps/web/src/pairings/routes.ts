import type { RouteObject } from 'react-router';

export const pairingRoutes: RouteObject[] = [];

export const pairingConsoleRoutes: RouteObject[] = [];
