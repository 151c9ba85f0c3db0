import type { RouteObject } from 'react-router';

export const battleRoutes: RouteObject[] = [
  { path: 'battles', lazy: () => import('./BattlesPage') },
  { path: 'battles/new', lazy: () => import('./report/NewReportPage') },
  { path: 'battles/teams', lazy: () => import('./shapes/AnyBattlePage') },
  { path: 'battles/plan', lazy: () => import('./battle/PlanPage') },
  { path: 'battles/:battleId', lazy: () => import('./battle/BattlePage') },
  { path: 'battles/:battleId/report', lazy: () => import('./report/SideReportPage') },
];
