import { atLeast, likelyCounts, percent, type Odds } from '@warledger/rules/combat';
import { blocks, table } from '../table';

const BAR = 30;

function distribution(title: string, chances: readonly number[]): string[] {
  const [orMore, tallest] = [atLeast(chances), Math.max(...chances)];
  return table<number>(
    [
      { title, cell: (count) => count },
      { title: 'Exactly', cell: (count) => percent(chances[count] ?? 0).padStart(7) },
      { title: 'At least', cell: (count) => percent(orMore[count] ?? 0).padStart(8) },
      { title: '', cell: (count) => '#'.repeat(Math.round((BAR * (chances[count] ?? 0)) / tallest)) },
    ],
    likelyCounts(chances),
  );
}

export function oddsText(odds: Odds): string {
  const means = {
    attacks: odds.meanAttacks,
    hits: odds.meanHits,
    wounds: odds.meanWounds,
    unsaved: odds.meanUnsaved,
    'wounds lost': odds.meanWoundsLost,
    'models killed': odds.meanModelsKilled,
  };
  const listed = Object.entries(means).flatMap(([what, mean]) =>
    mean === undefined ? [] : `${mean.toFixed(2)} ${what}`,
  );
  return blocks(
    [`On average: ${listed.join(', ')}`, `Unit destroyed: ${percent(odds.pUnitDestroyed)}`, ...odds.notes],
    distribution('Models killed', odds.modelsKilledDistribution),
    distribution('Wounds lost', odds.woundsLostDistribution),
  );
}
