import { isRefused, refuse, type Refused } from '../refusal';
import { broken } from './coherency';
import type { Distances } from './distances';
import { gapToArea, intrudes, TOLERANCE, whollyWithin, type Point } from './geometry';
import { closest, outlineOf, scaleOf, tellGap, within, type Piece } from './pieces';
import type { Engagement, Table, Verdict } from './table';

type Unit = Table['units'][number];

/** What every model must be. */
interface Condition {
  readonly words: string;
  met(piece: Piece): boolean;
  tell?(piece: Piece): string | undefined;
}

/** The battlefield less a margin, or nothing if none is left. */
function inset({ battlefield, positionsIn }: Table, margin: number): Point[] | undefined {
  const { width = 0, depth = 0 } = battlefield ?? {};
  const [x, y] = [width * scaleOf(positionsIn) - margin, depth * scaleOf(positionsIn) - margin];
  return Math.min(x, y) > margin
    ? [
        { x: margin, y: margin },
        { x, y: margin },
        { x, y },
        { x: margin, y },
      ]
    : undefined;
}

function conditionsOf(
  { setUp: rules }: Distances,
  table: Table,
  unit: Unit,
  enemies: readonly Piece[],
): Condition[] | Refused {
  const zones = (own: boolean): Point[][] =>
    (table.zones ?? []).filter(({ side }) => (side === unit.side) === own).map(({ area }) => outlineOf(table, area));
  const [home, hostile] = [zones(true), zones(false)];
  const needs = (what: string): Refused =>
    refuse('invalid-table', `To judge the set-up of ${unit.name}, give ${what}.`);
  const { fromEnemies, fromEdge, enemyZoneFromRound } = rules;
  const clear: Condition = {
    words: `more than ${fromEnemies}" horizontally from every enemy`,
    met: (piece) => !enemies.some((enemy) => within(piece, enemy, { horizontal: fromEnemies, vertical: Infinity })),
    tell(piece) {
      const pair = closest([piece], enemies);
      return pair && tellGap(pair);
    },
  };
  if (unit.setUp === 'deep-strike') return [clear];
  if (unit.setUp === 'deployment') {
    if (home.length === 0) return needs(`the deployment zone of ${unit.side}`);
    return [
      { words: 'wholly within its deployment zone', met: (piece) => home.some((zone) => whollyWithin(piece, zone)) },
    ];
  }
  if (unit.setUp === 'infiltrators') {
    if (hostile.length === 0) return needs("the enemy's deployment zone");
    const met = (piece: Piece): boolean => hostile.every((zone) => gapToArea(piece, zone) > fromEnemies + TOLERANCE);
    return [clear, { words: `more than ${fromEnemies}" from the enemy's deployment zone`, met }];
  }
  if (!table.battlefield || !table.round) return needs('the battlefield and the round');
  const middle = inset(table, fromEdge);
  const edge: Condition = {
    words: `wholly within ${fromEdge}" of an edge`,
    met: (piece) => !middle || !intrudes(piece, middle),
  };
  if (table.round >= enemyZoneFromRound) return [clear, edge];
  if (hostile.length === 0) return needs("the enemy's deployment zone");
  const words = `outside the enemy's deployment zone before round ${enemyZoneFromRound}`;
  return [clear, edge, { words, met: (piece) => !hostile.some((zone) => intrudes(piece, zone)) }];
}

export interface Placed {
  readonly own: readonly Piece[];
  readonly enemies: readonly Piece[];
  readonly coherency: Verdict;
  readonly engagement: Engagement;
}

export function setUpOf(distances: Distances, table: Table, unit: Unit, placed: Placed): Verdict | Refused {
  const { own, enemies, coherency, engagement } = placed;
  const conditions = conditionsOf(distances, table, unit, enemies);
  if (isRefused(conditions)) return conditions;
  const field = inset(table, 0);
  if (field) conditions.unshift({ words: 'on the battlefield', met: (piece) => whollyWithin(piece, field) });
  for (const condition of conditions) {
    const atFault = own.filter((piece) => !condition.met(piece));
    const [first] = atFault;
    if (first) {
      const fault = condition.tell?.(first) ?? `Model ${first.index + 1} is out of place`;
      return broken(atFault, `${fault}. Each model must be ${condition.words}.`);
    }
  }
  if (!coherency.holds) return { ...coherency, reason: 'A unit must be set up in coherency.' };
  if (engagement.with.length > 0) {
    return {
      holds: false,
      models: engagement.models,
      reason: 'A unit cannot be set up within Engagement Range of an enemy.',
    };
  }
  return { holds: true, models: [], reason: `Each model is ${conditions.map(({ words }) => words).join(', and ')}.` };
}
