import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../ui/Page';
import { nameOf, SIDES, type Card, type Side } from './reads';

const COLOURS = ['var(--mantine-color-verdigris-7)', 'var(--mantine-color-brass-8)'] as const;
const ZONES = ['a', 'b'] as const;

/** A shape as well as a colour tells the sides apart, on paper too. */
export function SideMark({ side }: { side: Side }): ReactNode {
  return (
    <svg width={12} height={12} aria-hidden>
      <rect width={12} height={12} rx={side === 0 ? 6 : 1} fill={COLOURS[side]} />
    </svg>
  );
}

function Drawing({ card, map }: { card: Card; map: NonNullable<NonNullable<Card['mission']>['map']> }): ReactNode {
  const { width, height, zones, territories } = map;
  const unit = width / 24;
  const outline = (corners: readonly { x: number; y: number }[]): string =>
    corners.map(({ x, y }) => `${x},${y}`).join(' ');
  const held = card.markers.map(
    ({ id, heldBy, x, y }) => `Marker ${id}, ${x} by ${y}: ${heldBy === undefined ? 'nobody' : nameOf(card, heldBy)}`,
  );
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={held.join('. ')}
      textAnchor="middle"
      fontWeight={600}
    >
      <rect width={width} height={height} fill="var(--page)" stroke="var(--rule)" strokeWidth={unit / 6} />
      {ZONES.map((zone) => {
        const owner = SIDES.find((side) => card.sides[side]?.zone === zone);
        const corners = zones?.[zone] ?? [];
        // The corner of the zone that is nearest the table's own, where no marker stands.
        const reach = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - width / 2, y - height / 2);
        const far = corners.toSorted((a, b) => reach(b) - reach(a))[0];
        const inset = (at: number, most: number): number => Math.min(Math.max(at, unit), most - unit);
        return (
          <g key={zone}>
            <polygon points={outline(corners)} fill={owner === undefined ? 'gray' : COLOURS[owner]} opacity={0.25} />
            {territories && (
              <polygon
                points={outline(territories[zone])}
                fill="none"
                stroke="gray"
                strokeWidth={unit / 20}
                strokeDasharray={unit / 3}
              />
            )}
            {far && (
              <text
                x={inset(far.x, width)}
                y={inset(far.y, height)}
                dy="0.35em"
                fontSize={unit * 1.2}
                fill="currentColor"
              >
                {zone.toUpperCase()}
              </text>
            )}
          </g>
        );
      })}
      {card.markers.map(({ id, label, x, y, heldBy, staysHeld }) => (
        <g key={id} transform={`translate(${x} ${y})`}>
          <rect
            x={-unit}
            y={-unit}
            width={unit * 2}
            height={unit * 2}
            rx={heldBy === 1 ? unit / 6 : unit}
            fill={heldBy === undefined ? 'white' : COLOURS[heldBy]}
            stroke="currentColor"
            strokeWidth={unit / 10}
            strokeDasharray={staysHeld ? unit / 3 : undefined}
          />
          <text dy="0.35em" fontSize={unit} fill={heldBy === undefined ? 'black' : 'white'}>
            {id}
            {label}
          </text>
          <text y={unit * 1.9} fontSize={unit * 0.7} fontWeight={400} fill="currentColor">
            {x}, {y}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function MissionMap({ card }: { card: Card }): ReactNode {
  const { mission } = card;
  if (!mission || (!mission.map && mission.notes.length === 0)) return null;
  const { name, map, notes } = mission;
  const scale = map && `${map.width}″ by ${map.height}″. Positions are in inches from the top left corner.`;
  return (
    <Section title={name}>
      {map && <Drawing card={card} map={map} />}
      {[scale, ...notes, map?.unconfirmed].filter(Boolean).map((note) => (
        <Text key={note} size="sm" c="dimmed">
          {note}
        </Text>
      ))}
    </Section>
  );
}
