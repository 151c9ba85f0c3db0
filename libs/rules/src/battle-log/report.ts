import type { UnitReport } from '../crusade';
import type { Casualty, Table } from './table';
import { isA, isAlive } from './units';

/** What the log knows of a side's Crusade report: who fought, with whom, who fell, and their kills. */
export function reportedUnits({ units, casualties }: Table, forceId: string): UnitReport[] {
  const unitOf = new Map(units.map((unit) => [unit.key, unit]));
  const victimIs = ({ unit }: Casualty, keyword: string): boolean =>
    isA(
      units.filter(({ key }) => key === unit),
      keyword,
    );
  return units.flatMap((unit) => {
    if (unit.forceId !== forceId || !unit.unitId) return [];
    const kills = casualties.filter(({ by, survives }) => by === unit.key && !survives);
    const behemoths = kills.filter((kill) => victimIs(kill, 'STRIDING BEHEMOTHS'));
    const titanic = behemoths.filter((kill) => victimIs(kill, 'TITANIC')).length;
    return {
      unitId: unit.unitId,
      kills: kills.length,
      rangedKills: kills.filter(({ cause }) => cause === 'ranged').length,
      meleeKills: kills.filter(({ cause }) => cause === 'melee').length,
      ...(behemoths.length > 0 && { behemothKills: behemoths.length - titanic, titanicBehemothKills: titanic }),
      destroyed: !isAlive(unit),
      attachedTo: unitOf.get(unit.leads ?? '')?.unitId,
    };
  });
}
