import type { RouteObject } from 'react-router';

export const webhookConsoleRoutes: RouteObject[] = [
  { path: 'webhooks', lazy: () => import('./WebhooksPage') },
  { path: 'webhooks/:webhookId', lazy: () => import('./WebhookPage') },
];
