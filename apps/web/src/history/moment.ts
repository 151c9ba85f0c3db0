import { useSearchParams } from 'react-router';

/** The earlier moment on show, from `?at=`. Pass it as `at` to any read that replays, and offer no changes while set. */
export function useMoment(): string | undefined {
  return useSearchParams()[0].get('at') ?? undefined;
}

/** Keeps the moment in a link to another screen. */
export function withMoment(path: string, at: string | undefined): string {
  return at === undefined ? path : `${path}?at=${encodeURIComponent(at)}`;
}
