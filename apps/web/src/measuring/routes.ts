import type { RouteObject } from 'react-router';

export const measuringRoutes: RouteObject[] = [{ path: 'measuring', lazy: () => import('./MeasuringPage') }];
