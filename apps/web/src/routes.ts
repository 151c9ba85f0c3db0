import type { RouteObject } from 'react-router';
import { battleLogRoutes } from './battle-log/routes';
import { battleRoutes } from './battles/routes';
import { consoleRoutes } from './console/routes';
import { forceRoutes } from './forces/routes';
import { gettingInRoutes } from './getting-in/routes';
import { historyRoutes } from './history/routes';
import { homeRoutes } from './home/routes';
import { heresyRoutes } from './heresy/routes';
import { measuringRoutes } from './measuring/routes';
import { oddsRoutes } from './odds/routes';
import { overviewRoutes } from './overview/routes';
import { seasonRoutes } from './seasons/routes';
import { campaignRoutes } from './campaigns/routes';
import { pairingRoutes } from './pairings/routes';
import { pacingRoutes } from './pacing/routes';
import { recordRoutes } from './records/routes';
import { scorecardRoutes } from './scorecards/routes';
import { Broken, NotFound } from './shell/dead-ends';
import { Shell } from './shell/Shell';
import { Loading } from './ui/states';

/** Every screen is loaded lazily, from a module that exports it as `Component`. */
export const routes: RouteObject[] = [
  {
    Component: Shell,
    children: [
      {
        ErrorBoundary: Broken,
        HydrateFallback: Loading,
        children: [
          ...homeRoutes,
          ...gettingInRoutes,
          ...oddsRoutes,
          ...heresyRoutes,
          ...measuringRoutes,
          {
            path: 'leagues/:slug',
            lazy: () => import('./league/LeagueLayout'),
            children: [
              ...overviewRoutes,
              ...forceRoutes,
              ...battleRoutes,
              ...battleLogRoutes,
              ...historyRoutes,
              ...seasonRoutes,
              ...campaignRoutes,
              ...pairingRoutes,
              ...pacingRoutes,
              ...recordRoutes,
              ...scorecardRoutes,
              ...consoleRoutes,
            ],
          },
          { path: '*', Component: NotFound },
        ],
      },
    ],
  },
];
