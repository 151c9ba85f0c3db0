import { SegmentedControl, Stack, Text } from '@mantine/core';
import { atLeast, likelyCounts, percent, type Odds } from '@warledger/rules/combat';
import { useState, type ReactNode } from 'react';
import classes from './odds.module.css';

const MEASURES = { modelsKilledDistribution: 'Models killed', woundsLostDistribution: 'Wounds lost' };
type Measure = keyof typeof MEASURES;

/** The bars sit in a real table, so that a screen reader gets every figure that the eye does. */
function Chart({ title, chances }: { title: string; chances: readonly number[] }): ReactNode {
  const [orMore, tallest] = [atLeast(chances), Math.max(...chances)];
  return (
    <table className={classes.chart} aria-label={`Chances of ${title.toLowerCase()}`}>
      <thead>
        <tr>
          <th scope="col">{title.split(' ')[0]}</th>
          <th scope="col">Exactly</th>
          <th scope="col">At least</th>
        </tr>
      </thead>
      <tbody>
        {likelyCounts(chances).map((count) => (
          <tr key={count}>
            <th scope="row">{count}</th>
            <td>
              <div className={classes.chance}>
                <span
                  className={classes.bar}
                  style={{ width: `calc((100% - 3.75rem) * ${(chances[count] ?? 0) / tallest})` }}
                />
                {percent(chances[count] ?? 0)}
              </div>
            </td>
            <td>{percent(orMore[count] ?? 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Headlines({ odds }: { odds: Odds }): ReactNode {
  const figures = {
    'Models killed': odds.meanModelsKilled.toFixed(2),
    'Wounds lost': odds.meanWoundsLost.toFixed(2),
    'Unit destroyed': percent(odds.pUnitDestroyed),
  };
  return (
    <dl className={classes.headlines}>
      {Object.entries(figures).map(([what, figure]) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Results({ odds }: { odds: Odds }): ReactNode {
  const [measure, setMeasure] = useState<Measure>('modelsKilledDistribution');
  const steps = { attacks: odds.meanAttacks, hits: odds.meanHits, wounds: odds.meanWounds, unsaved: odds.meanUnsaved };
  return (
    <Stack gap="sm">
      <div aria-live="polite" aria-atomic>
        <Headlines odds={odds} />
      </div>
      <Text size="sm" c="dimmed">
        On average, from{' '}
        {Object.entries(steps)
          .flatMap(([what, mean]) => (mean === undefined ? [] : `${mean.toFixed(1)} ${what}`))
          .join(', ')}
        . {odds.notes.join(' ')}
      </Text>
      <SegmentedControl
        aria-label="Chart"
        value={measure}
        onChange={(value) => setMeasure(value as Measure)}
        data={Object.entries(MEASURES).map(([value, label]) => ({ value, label }))}
      />
      <Chart title={MEASURES[measure]} chances={odds[measure]} />
    </Stack>
  );
}
