export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A convex outline in inches, symmetric about its centre. `along` is the unit vector of its length. */
export interface Shape extends Point {
  readonly corners: boolean;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly along: Point;
}

/** Distances closer than this, in inches, are equal. It absorbs rounding and nothing that a tape could show. */
export const TOLERANCE = 1e-6;
const PRECISION = 1e-9;
const MOST_STEPS = 64;
const BEARINGS = 90;

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const size = (a: Point): number => Math.sqrt(dot(a, a));
const isRound = (shape: Shape): boolean => !shape.corners && shape.halfLength === shape.halfWidth;

/** The point of the shape that lies farthest in a direction, from its centre. */
function farthest({ corners, halfLength, halfWidth, along }: Shape, direction: Point): Point {
  const [u, v] = [dot(along, direction), cross(along, direction)];
  const scale = Math.sqrt((halfLength * u) ** 2 + (halfWidth * v) ** 2);
  const a = corners ? Math.sign(u) * halfLength : (halfLength ** 2 * u) / scale;
  const b = corners ? Math.sign(v) * halfWidth : (halfWidth ** 2 * v) / scale;
  return { x: a * along.x - b * along.y, y: a * along.y + b * along.x };
}

function nearestToOrigin(a: Point, b: Point): Point {
  const edge = minus(b, a);
  const part = Math.min(1, Math.max(0, -dot(a, edge) / dot(edge, edge) || 0));
  return { x: a.x + part * edge.x, y: a.y + part * edge.y };
}

/**
 * Between the closest points, or 0 if they touch, by the Gilbert-Johnson-Keerthi algorithm. A gap that is found to be
 * more than `most` is given as Infinity.
 */
export function gap(a: Shape, b: Shape, most: number = Infinity): number {
  if (gapAtLeast(a, b) > most) return Infinity;
  const apart = minus(a, b);
  if (isRound(a) && isRound(b)) return Math.max(0, size(apart) - a.halfLength - b.halfLength);
  let [near, p, q] = [apart, apart, apart];
  for (let step = 0; step < MOST_STEPS; step++) {
    const distance = size(near);
    if (distance < PRECISION) return 0;
    const r = minus(minus(apart, farthest(a, near)), farthest(b, near));
    const least = dot(r, near) / distance;
    if (least > most) return Infinity;
    if (distance - least < PRECISION) break;
    const [pq, qr, rp] = [cross(p, q), cross(q, r), cross(r, p)];
    if ((pq > 0 && qr > 0 && rp > 0) || (pq < 0 && qr < 0 && rp < 0)) return 0;
    const [withP, withQ] = [nearestToOrigin(p, r), nearestToOrigin(q, r)];
    [near, p, q] = size(withP) < size(withQ) ? [withP, p, r] : [withQ, q, r];
  }
  return size(near);
}

/**
 * How far from `b` the farthest part of `a` is. For convex outlines that is the most by which `a` sticks out past `b` on
 * any bearing, so each peak among evenly spaced bearings is narrowed down.
 */
export function overhang(a: Shape, b: Shape): number {
  const past = (angle: number): number => {
    const bearing = { x: Math.cos(angle), y: Math.sin(angle) };
    return dot(minus(a, b), bearing) + dot(farthest(a, bearing), bearing) - dot(farthest(b, bearing), bearing);
  };
  const step = (2 * Math.PI) / BEARINGS;
  const samples = Array.from({ length: BEARINGS }, (_, at) => past(at * step));
  const peaks = samples.flatMap((sample, at) => {
    if (sample < Math.max(samples.at(at - 1) ?? 0, samples[(at + 1) % BEARINGS] ?? 0)) return [];
    let [low, high] = [(at - 1) * step, (at + 1) * step];
    while (high - low > PRECISION) {
      const third = (high - low) / 3;
      if (past(low + third) < past(high - third)) low += third;
      else high -= third;
    }
    return past(low);
  });
  return Math.max(0, ...peaks);
}

/** Never more than `gap`, and much cheaper. */
function gapAtLeast(a: Shape, b: Shape): number {
  const reach = ({ corners, halfLength, halfWidth }: Shape): number =>
    corners ? Math.sqrt(halfLength ** 2 + halfWidth ** 2) : Math.max(halfLength, halfWidth);
  return size(minus(a, b)) - reach(a) - reach(b);
}

function edgesOf(outline: readonly Point[]): [Point, Point][] {
  return outline.map((point, at) => [outline.at(at - 1) ?? point, point]);
}

function contains(outline: readonly Point[], { x, y }: Point): boolean {
  const crossed = edgesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

function gapToOutline(shape: Shape, outline: readonly Point[]): number {
  const gaps = edgesOf(outline).map(([a, b]) => {
    const [edge, length] = [minus(b, a), size(minus(b, a))];
    const along = length > 0 ? { x: edge.x / length, y: edge.y / length } : { x: 1, y: 0 };
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return gap(shape, { ...middle, corners: true, halfLength: length / 2, halfWidth: 0, along });
  });
  return Math.min(...gaps);
}

/** To any polygon, concave or not. */
export function gapToArea(shape: Shape, outline: readonly Point[]): number {
  return contains(outline, shape) ? 0 : gapToOutline(shape, outline);
}

/** So that touching a line is not crossing it. */
function shrunk(shape: Shape): Shape {
  return { ...shape, halfLength: shape.halfLength - 2 * TOLERANCE, halfWidth: shape.halfWidth - 2 * TOLERANCE };
}

export function whollyWithin(shape: Shape, outline: readonly Point[]): boolean {
  return contains(outline, shape) && gapToOutline(shrunk(shape), outline) > TOLERANCE / 2;
}

export function intrudes(shape: Shape, outline: readonly Point[]): boolean {
  return gapToArea(shrunk(shape), outline) <= TOLERANCE / 2;
}
