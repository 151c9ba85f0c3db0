const HERE = 'https://here.invalid';
const MAX_LENGTH = 1_000;

/** The path as a browser would read it if it stays on our origin, and otherwise the home page. */
export function returnPath(wanted: unknown): string {
  if (typeof wanted !== 'string' || !wanted.startsWith('/') || !URL.canParse(wanted, HERE)) return '/';
  const { origin, pathname, search, hash } = new URL(wanted, HERE);
  const path = pathname + search + hash;
  // `/.//elsewhere` stays here once, but is tidied into a path that would leave.
  return origin === HERE && !path.startsWith('//') && path.length <= MAX_LENGTH ? path : '/';
}
