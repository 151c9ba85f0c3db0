import type { Marker, MissionMap } from '../../pack/mission';
import type { Point } from '../../pack/parts';

// Every map is the same when turned about its centre, so only player A's half is written out.

type Pair = [x: number, y: number];
interface Table {
  readonly width: number;
  readonly height: number;
}

export const INCURSION: Table = { width: 44, height: 30 };
export const STRIKE_FORCE: Table = { width: 60, height: 44 };

const tenth = (inches: number): number => Math.round(inches * 10) / 10;

export const strip = ({ height }: Table, depth: number): Pair[] => [
  [0, 0],
  [depth, 0],
  [depth, height],
  [0, height],
];
export const band = ({ width }: Table, from: number, to: number): Pair[] => [
  [0, from],
  [width, from],
  [width, to],
  [0, to],
];
export const wedge = ({ width, height }: Table): Pair[] => [
  [0, 0],
  [width / 2, height],
  [0, height],
];

/** The top right quarter, less a circle of 9" round the centre. */
export function quarter({ width, height }: Table): Pair[] {
  const angles = Array.from({ length: 13 }, (_, step) => (step * Math.PI) / 24);
  const arc = angles.map((angle): Pair => [
    tenth(width / 2 + 9 * Math.cos(angle)),
    tenth(height / 2 - 9 * Math.sin(angle)),
  ]);
  return [[width / 2, 0], [width, 0], [width, height / 2], ...arc];
}

export interface Half {
  readonly zone: Pair[];
  readonly territory?: Pair[];
  /** Markers in player A's zone, then those in no man's land: in A's territory, if the map has territories. */
  readonly home: Pair[];
  readonly field: Pair[];
  readonly centre?: true;
  /** The letters of those markers and of their twins, in the same order. */
  readonly labels?: [string, string][];
  readonly onEdge?: true;
  readonly unconfirmed?: string;
}

export function map(
  table: Table,
  { zone, territory, home, field, centre, labels = [], onEdge, unconfirmed }: Half,
): MissionMap {
  const point = ([x, y]: Pair): Point => ({ x, y });
  const turned = ([x, y]: Pair): Point => ({ x: tenth(table.width - x), y: tenth(table.height - y) });
  const both = (outline: Pair[]): MissionMap['zones'] => ({ a: outline.map(point), b: outline.map(turned) });
  const markers = [...home, ...field].flatMap((pair, index) =>
    (['a', 'b'] as const).map((side, twin): Omit<Marker, 'id'> => ({
      ...(side === 'a' ? point(pair) : turned(pair)),
      ...(labels[index] && { label: labels[index][twin] }),
      ...(index < home.length && { zone: side, ...(onEdge && { onEdge }) }),
      ...(territory && { territory: side }),
      ...(!pair.every(Number.isInteger) && { estimated: true }),
    })),
  );
  const middle = centre ? [{ x: table.width / 2, y: table.height / 2, centre }] : [];
  return {
    ...table,
    zones: both(zone),
    ...(territory && { territories: both(territory) }),
    markers: [...markers, ...middle].map((marker, index) => ({ id: String(index + 1), ...marker })),
    source: 'Measured from the same mission in the later Arks of Omen pack, and not checked against a Nephilim map.',
    ...(unconfirmed && { unconfirmed }),
  };
}
