import { API, type AppAbility } from '@warledger/contracts';
import type { Access } from '../http/routes';

/** The parts of a league in which an app may do what a player does. Any other part is closed to it. */
const ABILITY_BY_SEGMENT: ReadonlyMap<string, AppAbility> = new Map([
  ['battles', 'report-battles'],
  ['scorecards', 'report-battles'],
  ['challenges', 'report-battles'],
  ['territories', 'report-battles'],
  ['forces', 'manage-rosters'],
  ['cards', 'manage-rosters'],
  ['lists', 'manage-rosters'],
  ['entries', 'manage-rosters'],
  ['catalogues', 'manage-rosters'],
]);

/** They take a POST, and record nothing. */
const CALCULATORS = new RegExp(`^${API}/(odds|heresy|measurements)(/|$)`);
const LEAGUE_SEGMENT = new RegExp(`^${API}/leagues/[^/]+/([^/]+)`);

/** What an app needs for a route, whose path is given as declared. Undefined if the route is closed to apps. */
export function abilityFor(method: string, route: string, access: Access): AppAbility | undefined {
  if (access === 'player') return ABILITY_BY_SEGMENT.get(LEAGUE_SEGMENT.exec(route)?.[1] ?? '');
  const reads = ['GET', 'HEAD'].includes(method.toUpperCase()) || CALCULATORS.test(route);
  return reads && (access === 'visitor' || access === 'anyone') ? 'read' : undefined;
}
