import { blocks, table, type Column } from '../table';
import type { ForceResult, Result, StandingResult, UnitResult } from './result';

const STANDINGS: Column<[string, StandingResult]>[] = [
  { title: '#', cell: ([, row]) => row.rank },
  { title: 'Force', cell: ([name]) => name },
  { title: 'W', cell: ([, row]) => row.wins },
  { title: 'D', cell: ([, row]) => row.draws },
  { title: 'L', cell: ([, row]) => row.losses },
  { title: 'VP', cell: ([, row]) => row.vp },
  { title: 'Points', cell: ([, row]) => row.campaignPoints },
  { title: '20-0', cell: ([, row]) => row.twentyNil },
  { title: 'Elo', cell: ([, row]) => Math.round(row.elo) },
];

const UNITS: Column<[string, UnitResult]>[] = [
  { title: 'Unit', cell: ([name]) => name },
  { title: 'Points', cell: ([, unit]) => unit.points },
  { title: 'XP', cell: ([, unit]) => unit.xp },
  { title: 'Rank', cell: ([, unit]) => unit.rank },
  { title: 'Kills', cell: ([, unit]) => unit.kills },
  { title: 'Notes', cell: ([, unit]) => notes(unit) },
];

function notes({ honours, honoursDue, scars }: UnitResult): string {
  const due = honoursDue > 0 ? [`Honours due: ${honoursDue}`] : [];
  return [...honours.map((name) => `Honour: ${name}`), ...due, ...scars.map((name) => `Scar: ${name}`)].join('; ');
}

function forceLines([name, force]: [string, ForceResult]): string[] {
  const supply = `supply ${force.supplyUsed} of ${force.supplyLimit}${force.overSupplyLimit ? ' (over)' : ''}`;
  const heading = `${name}: ${force.rp} RP, ${supply}, battles ${force.battles}, victories ${force.victories}`;
  return [heading, ...table(UNITS, Object.entries(force.units))];
}

export function resultText({ league, standings, forces, refusals }: Result): string {
  const ranked = Object.entries(standings).sort(([, a], [, b]) => a.rank - b.rank);
  return blocks(
    [league.name],
    table(STANDINGS, ranked),
    ...Object.entries(forces).map(forceLines),
    refusals.map(({ step, line, detail }) => `Refused step ${step}, line ${line}: ${detail}`),
  );
}
