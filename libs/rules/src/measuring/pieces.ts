import { refuse, type Refused } from '../refusal';
import type { Reach } from './distances';
import { gap, TOLERANCE, type Point, type Shape } from './geometry';
import { MEASURING_LIMITS, type Base, type Table } from './table';

export const MM_PER_INCH = 25.4;
/** No base is smaller or larger, so one that is was given in the wrong measure. */
const BASE_INCHES = { least: 0.2, most: 24 };

/** Something that takes up room, in inches. */
export interface Solid extends Shape {
  readonly bottom: number;
  readonly top: number;
}

export interface Piece extends Solid {
  readonly unit: string;
  readonly side: string;
  readonly index: number;
  readonly oc?: number;
}

export const scaleOf = (measure: 'inches' | 'mm' = 'inches'): number => (measure === 'mm' ? 1 / MM_PER_INCH : 1);

export function outlineOf({ positionsIn }: Table, area: readonly Point[]): Point[] {
  return area.map(({ x, y }) => ({ x: x * scaleOf(positionsIn), y: y * scaleOf(positionsIn) }));
}

export function solidOf(
  at: Point & { z?: number; facing?: number },
  scale: number,
  base: Base,
  baseScale: number,
): Solid {
  const [turn, bottom] = [((at.facing ?? 0) * Math.PI) / 180, (at.z ?? 0) * scale];
  return {
    x: at.x * scale,
    y: at.y * scale,
    corners: base.shape === 'rectangle',
    halfLength: (base.length * baseScale) / 2,
    halfWidth: ((base.width ?? base.length) * baseScale) / 2,
    along: { x: Math.cos(turn), y: Math.sin(turn) },
    bottom,
    top: bottom + (base.height ?? 0) * baseScale,
  };
}

function faultOf({ shape, length, width }: Base, measure: 'inches' | 'mm'): string | undefined {
  if (shape === 'round' && (width ?? length) !== length) return 'is round, so its length is its width';
  if (shape !== 'round' && width === undefined) return 'needs a width';
  const odd = [length, width ?? length].find(
    (size) => size * scaleOf(measure) < BASE_INCHES.least || size * scaleOf(measure) > BASE_INCHES.most,
  );
  return odd === undefined ? undefined : `cannot be ${odd} ${measure} across. Check basesIn`;
}

/** The models of each unit. */
export function piecesOf({ units, positionsIn, basesIn = 'mm' }: Table): Piece[][] | Refused {
  if (units.reduce((count, unit) => count + unit.models.length, 0) > MEASURING_LIMITS.models) {
    return refuse('over-limit', `A table may have up to ${MEASURING_LIMITS.models} models.`);
  }
  const twin = units.find((unit, at) => units.findIndex(({ name }) => name === unit.name) < at);
  if (twin) return refuse('invalid-table', `Two units are called ${twin.name}.`);
  const pieces: Piece[][] = [];
  for (const { name: unit, side, models, ...shared } of units) {
    const own: Piece[] = [];
    for (const [index, model] of models.entries()) {
      const base = model.base ?? shared.base;
      const fault = base ? faultOf(base, basesIn) : 'is not given';
      if (!base || fault) return refuse('invalid-table', `The base of model ${index + 1} of ${unit} ${fault ?? ''}.`);
      const oc = shared.battleShocked ? 0 : (model.oc ?? shared.oc);
      own.push({ ...solidOf(model, scaleOf(positionsIn), base, scaleOf(basesIn)), unit, side, index, oc });
    }
    pieces.push(own);
  }
  return pieces;
}

export const rise = (a: Solid, b: Solid): number => Math.max(0, a.bottom - b.top, b.bottom - a.top);

/** "Within" includes the distance itself. */
export function within(a: Solid, b: Solid, { horizontal, vertical }: Reach): boolean {
  const most = horizontal + TOLERANCE;
  return rise(a, b) <= vertical + TOLERANCE && gap(a, b, most) <= most;
}

/** The two that are closest horizontally, one from each list. */
export function closest(own: readonly Piece[], others: readonly Piece[]): [Piece, Piece] | undefined {
  let [pair, least]: [[Piece, Piece] | undefined, number] = [undefined, Infinity];
  for (const a of own) {
    for (const b of others) {
      const distance = a === b ? Infinity : gap(a, b, least);
      if (distance < least) [pair, least] = [[a, b], distance];
    }
  }
  return pair;
}

/** Rounded up, so that a distance just past a limit never reads as the limit. */
export const inches = (distance: number): string => `${Math.max(0, Math.ceil((distance - TOLERANCE) * 100) / 100)}"`;

export const tellReach = ({ horizontal, vertical }: Reach): string =>
  `${horizontal}" horizontally and ${vertical}" vertically`;

export function tellGap([a, b]: readonly [Piece, Piece]): string {
  const up = rise(a, b) > TOLERANCE ? ` horizontally and ${inches(rise(a, b))} vertically` : '';
  return `Model ${a.index + 1} is ${inches(gap(a, b))}${up} from model ${b.index + 1}${a.unit === b.unit ? '' : ` of ${b.unit}`}`;
}
