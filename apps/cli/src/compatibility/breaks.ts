import { ShapeComparison, type Use } from './compare-shapes';
import type { Route, Surface } from './surface';

/** From the most open to the least. */
const ACCESS = ['probe', 'anyone', 'visitor', 'account', 'player', 'organiser', 'owner', 'admin', 'gateway'];

function* routeBreaks(name: string, was: Route, now: Route, shapes: ShapeComparison): Generator<string> {
  if (ACCESS.indexOf(now.access ?? 'probe') > ACCESS.indexOf(was.access ?? 'probe')) {
    yield `${name} was open to ${was.access ?? 'all'} and now needs ${now.access ?? ''}`;
  }
  if (now.needsBody && !was.needsBody) yield `${name} now needs a body`;
  yield* shapes.breaks('sent', `${name} query`, was.query, now.query);
  for (const [part, use, label] of [
    ['takes', 'sent', 'body'],
    ['gives', 'read', 'answer'],
  ] as const) {
    for (const [media, id] of Object.entries(was[part] ?? {})) {
      const kept = now[part]?.[media];
      yield* kept ? shapes.breaks(use, `${name} ${label}`, id, kept) : [`${name} no longer ${part} ${media}`];
    }
  }
}

/** Each change that would break somebody who built on the release. What is new breaks nobody. */
export function breakingChanges(released: Surface, current: Surface): string[] {
  const shapes = new ShapeComparison(released.shapes, current.shapes);
  // Stored events are published for ever, so they must stay valid as well as readable.
  const uses: Use[] = ['sent', 'read'];
  const ofEvents = Object.entries(released.events).flatMap(([type, was]) => {
    const now = current.events[type];
    return now ? uses.flatMap((use) => shapes.breaks(use, `${type} data`, was, now)) : [`${type} is gone`];
  });
  const ofRoutes = Object.entries(released.routes).flatMap(([name, was]) => {
    const now = current.routes[name];
    return now ? [...routeBreaks(name, was, now, shapes)] : [`${name} is gone`];
  });
  return [...new Set([...ofEvents, ...ofRoutes])];
}
