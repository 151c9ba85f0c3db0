import type { UseQueryResult } from '@tanstack/react-query';
import type { Answer } from '@warledger/client';
import { useLocation } from 'react-router';
import { reads } from '../api/api';

type Host = Answer<'get', '/api/v1/host'>;

/** What this host offers, and who is signed in. The shell shows no screen before it is known. */
export function useHost(): UseQueryResult<Host, unknown> {
  return reads.useQuery('get', '/api/v1/host');
}

export function useAccount(): Host['account'] {
  return useHost().data?.account;
}

/** Where to sign in so as to come back here. */
export function useSignInPath(): string {
  const { pathname, search } = useLocation();
  return pathname === '/' || pathname.startsWith('/sign-')
    ? '/sign-in'
    : `/sign-in?next=${encodeURIComponent(pathname + search)}`;
}

const NOTICES_MS = 60_000;

export function useUnreadNotices(): number {
  const options = { enabled: useAccount() !== undefined, refetchInterval: NOTICES_MS };
  return reads.useQuery('get', '/api/v1/me/notices', { params: { query: { limit: 1 } } }, options).data?.unread ?? 0;
}
