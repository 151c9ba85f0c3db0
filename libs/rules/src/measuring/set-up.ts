import { isRefused, refuse, type Refused } from '../refusal';
import { broken } from './coherency';
import type { Distances } from './distances';
import { gapToArea, intrudes, overhang, TOLERANCE, whollyWithin, type Point } from './geometry';
import { closest, inches, outlineOf, rise, scaleOf, tellGap, within, type Piece } from './pieces';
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

/** A Combat Disembark may be into Engagement Range, but only of units that the Transport is engaged with. */
function disembarking(
  { disembark, engagement }: Distances,
  unit: Unit,
  { friends, enemies }: Placed,
): Condition[] | Refused {
  const most = disembark[unit.setUp ?? ''];
  if (most === undefined) return refuse('invalid-table', `This edition has no ${unit.setUp ?? ''}.`);
  const [transport, ...more] = friends.filter((piece) => piece.unit === unit.transport);
  if (!transport || more.length > 0) {
    return refuse(
      'invalid-table',
      `To judge the set-up of ${unit.name}, give its transport: another unit of ${unit.side}, of one model.`,
    );
  }
  const reach = (piece: Piece): number => Math.hypot(overhang(piece, transport), rise(piece, transport));
  const near: Condition = {
    words: `wholly within ${most}" of ${transport.unit}`,
    met: (piece) => reach(piece) <= most + TOLERANCE,
    tell: (piece) => `Part of model ${piece.index + 1} is ${inches(reach(piece))} away`,
  };
  if (unit.setUp !== 'combat-disembark') return [near];
  const foes = new Set(enemies.filter((enemy) => within(transport, enemy, engagement)).map((enemy) => enemy.unit));
  const met = (piece: Piece): boolean =>
    enemies.every((enemy) => foes.has(enemy.unit) || !within(piece, enemy, engagement));
  return [near, { words: `engaged with no unit that ${transport.unit} is not`, met }];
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
  if (unit.setUp === 'deep-strike' || unit.setUp === 'scouts') return [clear];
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
  /** The rest of its side. */
  readonly friends: readonly Piece[];
  readonly enemies: readonly Piece[];
  readonly coherency: Verdict;
  readonly engagement: Engagement;
}

export function setUpOf(distances: Distances, table: Table, unit: Unit, placed: Placed): Verdict | Refused {
  const { own, enemies, coherency, engagement } = placed;
  const conditions = unit.setUp?.endsWith('disembark')
    ? disembarking(distances, unit, placed)
    : conditionsOf(distances, table, unit, enemies);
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
  if (engagement.with.length > 0 && unit.setUp !== 'combat-disembark') {
    return {
      holds: false,
      models: engagement.models,
      reason: 'A unit cannot be set up within Engagement Range of an enemy.',
    };
  }
  return { holds: true, models: [], reason: `Each model is ${conditions.map(({ words }) => words).join(', and ')}.` };
}
