import blossom from 'edmonds-blossom-fixed';
import type { Pairing } from './pairing';
import { costsFor, seat, timesMet, type Seat } from './swiss-costs';
import { shareCamp, type SwissEntrant } from './swiss-field';

type Table = readonly [Seat, Seat?];

/** Up to this many forces, every possible pair is weighed. */
const SMALL_FIELD = 128;
const FIRST_REACH = 8;
/** Camps alone widen the search no further: the least number of their clashes is not always known. */
const CAMP_REACH = 128;

function largestShare(names: readonly string[]): number {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

/** One for an odd field, and more only if one player has over half of the forces. */
export function byesNeeded(field: readonly { readonly memberId: string }[]): number {
  return Math.max(field.length % 2, 2 * largestShare(field.map(({ memberId }) => memberId)) - field.length);
}

/** A force's nearest neighbours on each side, and beyond them the nearest against which nothing speaks. */
function* candidatesOf(seats: readonly Seat[], own: Seat, reach: number): Generator<Seat> {
  for (const step of [1, -1]) {
    for (let distance = 1, clean = 0; clean < reach; distance++) {
      const other = seats[own.index + step * distance];
      if (!other) break;
      if (other.memberId === own.memberId) continue;
      const isClean = !shareCamp(own, other) && timesMet(own, other) === 0;
      if (isClean) clean++;
      if (isClean || distance <= reach) yield other;
    }
  }
}

/**
 * The library starts each step from its highest free vertex. If that is the odd one out of a large group, it searches
 * the whole group again at every step. So each group's last seat gets a low vertex, and all groups fill up together.
 */
function inVertexOrder(seats: readonly Seat[]): Seat[] {
  const ends = new Map(seats.map(({ group, index }) => [group, index]));
  const fromEnd = ({ group, index }: Seat): number => (ends.get(group) ?? 0) - index;
  return seats.toSorted((a, b) => fromEnd(a) - fromEnd(b));
}

/** The cheapest way to seat everybody, if the candidates allow one. The lowest vertices are the byes. */
function match(seats: readonly Seat[], byes: number, reach: number): Table[] | undefined {
  const costs = costsFor(seats);
  const size = seats.length;
  const ordered = inVertexOrder(seats);
  const vertices = new Map(ordered.map((each, place) => [each, byes + place]));
  const vertexOf = (each: Seat): number => vertices.get(each) ?? 0;
  const edges: [number, number, number][] = [];
  const weighed = new Uint8Array(size * size);
  for (const own of seats) {
    for (const other of candidatesOf(seats, own, reach)) {
      if (weighed[other.index * size + own.index]) continue;
      weighed[own.index * size + other.index] = 1;
      edges.push([vertexOf(own), vertexOf(other), costs.ceiling - costs.pair(own, other)]);
    }
    for (let bye = 0; bye < byes; bye++) edges.push([vertexOf(own), bye, costs.ceiling - costs.bye(own)]);
  }
  const mates = blossom(edges, true);
  if (mates.length < size + byes || mates.includes(-1)) return undefined;
  return seats.flatMap((own): Table[] => {
    const mate = ordered[(mates[vertexOf(own)] ?? -1) - byes];
    return !mate || mate.index > own.index ? [[own, mate]] : [];
  });
}

/** Whether a wider search could find nothing better on the counts that are promised. */
function isBest(tables: readonly Table[], seats: readonly Seat[], byes: number, reach: number): boolean {
  const fewestByes = Math.min(...seats.map((each) => each.byes));
  if (tables.some(([a, b]) => (b ? timesMet(a, b) > 0 : a.byes > fewestByes))) return false;
  const unavoidable = Math.ceil((2 * largestShare(seats.flatMap(({ camps }) => camps)) - seats.length - byes) / 2);
  const clashes = tables.filter(([a, b]) => b && shareCamp(a, b)).length;
  return reach >= CAMP_REACH || clashes <= Math.max(0, unavoidable);
}

/**
 * A Swiss round as a maximum-weight matching. A large field is first matched among near neighbours, and the search
 * widens, as far as every pair, while it leaves a rematch or a repeated bye.
 */
export function pairSwiss(field: readonly SwissEntrant[], seed: string, smallField: number = SMALL_FIELD): Pairing[] {
  const seats = seat(field, seed);
  const byes = byesNeeded(seats);
  for (let reach = seats.length <= smallField ? seats.length : Math.min(FIRST_REACH, smallField); ; reach *= 4) {
    const isWhole = reach >= seats.length;
    const tables = match(seats, byes, reach);
    if (!tables && isWhole) throw new Error('A whole field always has a matching');
    if (!tables || !(isWhole || isBest(tables, seats, byes, reach))) continue;
    return tables
      .toSorted(([, a], [, b]) => Number(!a) - Number(!b))
      .map(([a, b], index) => ({ table: index + 1, forceIds: b ? [a.forceId, b.forceId] : [a.forceId] }));
  }
}
