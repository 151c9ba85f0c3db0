import type { RouteObject } from 'react-router';
import { SignedIn } from '../shell/dead-ends';

export const gettingInRoutes: RouteObject[] = [
  { path: 'sign-in', lazy: () => import('./SignInPage') },
  { path: 'sign-up', lazy: () => import('./SignUpPage') },
  { path: 'reset-password', lazy: () => import('./ResetPasswordPage') },
  { path: 'join/:token', lazy: () => import('./JoinPage') },
  {
    Component: SignedIn,
    children: [
      { path: 'new-league', lazy: () => import('./NewLeaguePage') },
      { path: 'account', lazy: () => import('../account/AccountPage') },
      { path: 'admin', lazy: () => import('../admin/AdminPage') },
    ],
  },
];
