import { useElementSize } from '@mantine/hooks';
import type { Schemas } from '@warledger/client';
import type { ReactNode, SVGProps } from 'react';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { Empty, Loaded } from '../ui/states';
import classes from './race.module.css';

type Racer = Schemas['Race']['forces'][number];

// The dashes tell the lines apart without colour. Each colour has 3:1 on both the light and the dark page.
const STROKES = [
  ['#2c8f81', ''],
  ['#c2661f', '8 4'],
  ['#5b82d6', '2 4'],
  ['#b85c9e', '12 4 2 4'],
  ['#8b8576', '5 5'],
] as const;

const HEIGHT = 220;
const MARGIN = { left: 30, right: 8, top: 10, bottom: 24 };
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });

function strokeOf(index: number): SVGProps<SVGPathElement> {
  const [stroke, strokeDasharray] = STROKES[index] ?? STROKES[0];
  return { stroke, strokeDasharray, className: classes.line };
}

const pointsOf = (racer: Racer): number => racer.points.at(-1)?.campaignPoints ?? 0;

export function RaceChart({ season }: { season: string }): ReactNode {
  const params = { path: { league: useLeague().id }, query: { season, limit: STROKES.length } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/standings/race', { params });
  return (
    <Loaded query={query}>
      {({ forces }) => {
        const racers = forces.filter(({ points }) => points.length > 0);
        return racers.length > 0 ? (
          <Chart racers={racers} />
        ) : (
          <Empty>The race starts with the first confirmed battle.</Empty>
        );
      }}
    </Loaded>
  );
}

function Chart({ racers }: { racers: readonly Racer[] }): ReactNode {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const times = racers.flatMap(({ points }) => points.map(({ at }) => Date.parse(at)));
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const step = Math.max(1, Math.ceil(Math.max(...racers.map(pointsOf)) / 4));
  const right = Math.max(width, 100) - MARGIN.right;
  // Room at both ends, so that the first and last results show as steps.
  const x = (time: number): number =>
    MARGIN.left + (right - MARGIN.left) * (last === first ? 0.5 : 0.04 + (0.92 * (time - first)) / (last - first));
  const y = (points: number): number =>
    HEIGHT - MARGIN.bottom - ((HEIGHT - MARGIN.top - MARGIN.bottom) * points) / (step * 4);
  const pathOf = ({ points }: Racer): string =>
    `M${MARGIN.left} ${y(0)}${points.map(({ at, campaignPoints }) => `H${x(Date.parse(at))}V${y(campaignPoints)}`).join('')}H${right}`;

  return (
    <div ref={ref}>
      <svg
        className={classes.chart}
        width="100%"
        height={HEIGHT}
        role="img"
        aria-label="The leaders' campaign points over time"
      >
        {[0, 1, 2, 3, 4].map((line) => (
          <g key={line}>
            <path className={classes.grid} d={`M${MARGIN.left} ${y(line * step)}H${right}`} />
            <text x={MARGIN.left - 6} y={y(line * step) + 4} textAnchor="end">
              {line * step}
            </text>
          </g>
        ))}
        <text x={MARGIN.left} y={HEIGHT - 6}>
          {DAY.format(first)}
        </text>
        <text x={right} y={HEIGHT - 6} textAnchor="end">
          {DAY.format(last)}
        </text>
        {racers.map((racer, index) => <path key={racer.forceId} d={pathOf(racer)} {...strokeOf(index)} />).reverse()}
      </svg>
      <ul className={classes.legend}>
        {racers.map((racer, index) => (
          <li key={racer.forceId}>
            <svg width={26} height={6} aria-hidden>
              <path d="M0 3H26" {...strokeOf(index)} />
            </svg>
            {racer.name} <b>{pointsOf(racer)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
