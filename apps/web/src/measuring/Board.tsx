import { DISTANCES, scaleOf, type Measurements, type Table } from '@warledger/rules/measuring';
import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import classes from './board.module.css';

type Model = Table['units'][number]['models'][number];
interface Point {
  x: number;
  y: number;
}

const COLOURS = ['#1f6f66', '#8a5a12', '#4b4fa8', '#8c3a6b'];
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-0.25, 0],
  ArrowRight: [0.25, 0],
  ArrowUp: [0, -0.25],
  ArrowDown: [0, 0.25],
};

interface BoardProps {
  readonly table: Table;
  readonly measured?: Measurements;
  readonly move: (unit: number, model: number, to: Partial<Model>) => void;
}

/** The table from above, drawn in inches. */
export function Board({ table, measured, move }: BoardProps): ReactNode {
  const board = useRef<SVGSVGElement>(null);
  const grip = useRef<Point>({ x: 0, y: 0 });
  const [scale, baseScale] = [scaleOf(table.positionsIn), scaleOf(table.basesIn ?? 'mm')];
  const { width, depth } = table.battlefield ?? { width: 60 / scale, depth: 44 / scale };
  const sides = [...new Set(table.units.map(({ side }) => side))];
  const colourOf = (side = ''): string => COLOURS[sides.indexOf(side) % COLOURS.length] ?? 'gray';
  const points = (area: Point[]): string => area.map(({ x, y }) => `${x * scale},${y * scale}`).join(' ');
  const under = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.current?.getScreenCTM()?.inverse());
    return { x: x / scale, y: y / scale };
  };
  const onTable = (value: number, most: number): number => Math.round(100 * Math.min(most, Math.max(0, value))) / 100;

  const drawModel = (unit: Table['units'][number], at: number, model: Model, index: number): ReactNode => {
    const { shape = 'round', length = 0, width: across = length } = model.base ?? unit.base ?? {};
    const [rx, ry, found] = [(length * baseScale) / 2, (across * baseScale) / 2, measured?.units[at]];
    const atFault = [found?.coherency, found?.setUp].some((verdict) => verdict?.models.includes(index));
    const place = (x: number, y: number): void => move(at, index, { x: onTable(x, width), y: onTable(y, depth) });
    const press = (event: KeyboardEvent): void => {
      const step = STEPS[event.key];
      if (step) {
        event.preventDefault();
        place(model.x + step[0] / scale, model.y + step[1] / scale);
      } else if (event.key === 'Enter') move(at, index, { facing: ((model.facing ?? 0) + 15) % 360 });
    };
    const paint = {
      fill: colourOf(unit.side),
      stroke: atFault ? '#f03e3e' : found?.engagement.models.includes(index) ? '#f59f00' : 'white',
      strokeWidth: 0.15,
      transform: `rotate(${model.facing ?? 0})`,
    };
    return (
      <g
        key={`${at}/${index}`}
        role="button"
        tabIndex={0}
        aria-label={`${unit.name}, model ${index + 1}`}
        transform={`translate(${model.x * scale} ${model.y * scale})`}
        cursor="grab"
        className={classes.model}
        onKeyDown={press}
        onDoubleClick={() => move(at, index, { facing: ((model.facing ?? 0) + 15) % 360 })}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.current = { x: under(event).x - model.x, y: under(event).y - model.y };
        }}
        onPointerMove={(event) => {
          if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
          place(under(event).x - grip.current.x, under(event).y - grip.current.y);
        }}
      >
        {shape === 'rectangle' ? (
          <rect x={-rx} y={-ry} width={2 * rx} height={2 * ry} {...paint} />
        ) : (
          <ellipse rx={rx} ry={ry} {...paint} />
        )}
        <text fill="white" fontSize={0.8} textAnchor="middle" y={0.28} aria-hidden>
          {index + 1}
        </text>
      </g>
    );
  };

  return (
    <svg
      ref={board}
      role="group"
      aria-label="The battlefield"
      viewBox={`0 0 ${width * scale} ${depth * scale}`}
      style={{ width: '100%', touchAction: 'none', userSelect: 'none', border: '1px solid gray' }}
    >
      {table.zones?.map(({ side, area }, at) => (
        <polygon key={at} points={points(area)} fill={colourOf(side)} opacity={0.15} />
      ))}
      {table.objectives?.map(({ marker, area }, at) => {
        const { markerMm, range } = DISTANCES[table.edition].objective;
        const radius = (markerMm * scaleOf('mm')) / 2;
        return (
          <g key={at} fill={colourOf(measured?.objectives[at]?.controlledBy)} fillOpacity={0.3}>
            {area && <polygon points={points(area)} />}
            {marker &&
              [radius, radius + range.horizontal].map((r) => (
                <circle key={r} cx={marker.x * scale} cy={marker.y * scale} r={r} />
              ))}
          </g>
        );
      })}
      {table.units.flatMap((unit, at) => unit.models.map((model, index) => drawModel(unit, at, model, index)))}
    </svg>
  );
}
