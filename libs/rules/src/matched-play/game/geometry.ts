import type { Marker } from '../pack/mission';
import type { Area, Point, Zone } from '../pack/parts';

export interface Place {
  readonly area?: Area;
  readonly outside?: readonly Area[];
}

/** Whether a marker is in an area, as the player with this zone sees it. */
export function isIn(marker: Marker, own: Zone, area: Area): boolean {
  const enemy = own === 'a' ? 'b' : 'a';
  const areas: Readonly<Record<Area, boolean>> = {
    'your-zone': marker.zone === own,
    'wholly-your-zone': marker.zone === own && !marker.onEdge,
    'enemy-zone': marker.zone === enemy,
    'wholly-enemy-zone': marker.zone === enemy && !marker.onEdge,
    'no-mans-land': !marker.zone,
    'your-territory': marker.territory === own,
    'enemy-territory': marker.territory === enemy,
    centre: marker.centre === true,
  };
  return areas[area];
}

export function isAt(marker: Marker, own: Zone, { area, outside = [] }: Place): boolean {
  return (!area || isIn(marker, own, area)) && !outside.some((each) => isIn(marker, own, each));
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** How far a point is from the nearest edge of a polygon. */
export function distanceToEdge(point: Point, outline: readonly Point[]): number {
  const gaps = outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(1, Math.max(0, along));
    return distance(point, { x: from.x + share * dx, y: from.y + share * dy });
  });
  return Math.min(...gaps);
}
