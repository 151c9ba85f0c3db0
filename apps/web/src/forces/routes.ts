import type { RouteObject } from 'react-router';

export const forceRoutes: RouteObject[] = [
  { path: 'forces', lazy: () => import('./ForcesPage') },
  { path: 'forces/:forceId', lazy: () => import('./order-of-battle/ForcePage') },
  { path: 'forces/:forceId/import', lazy: () => import('./imports/ImportPage') },
  { path: 'forces/:forceId/update', lazy: () => import('./imports/UpdatePage') },
  { path: 'forces/:forceId/honours', lazy: () => import('./honours/HonoursPage') },
  { path: 'forces/:forceId/print', lazy: () => import('./cards/PrintPage') },
  { path: 'forces/:forceId/units/:unitId', lazy: () => import('./units/UnitPage') },
];
