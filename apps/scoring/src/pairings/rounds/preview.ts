import type { RoundPreview } from '@warledger/contracts';
import { found } from '@warledger/platform';
import { pairKey, recordsOf } from '@warledger/rules/pairing';
import type { Labelled } from '../programme/labels';
import { isPresent } from '../programme/programmes';
import { fixturesOf, isUnfinished, type Competition } from '../programme/state';
import type { Draw, Entrant } from './draws';
import { nextTitle } from './rounds.decider';

type Warning = RoundPreview['pairings'][number]['warnings'][number];

function labelOf({ forceId, name, faction, memberId }: Entrant): Labelled {
  return { forceId, name, faction, memberId };
}

export function previewOf(competition: Competition, { number, seed, pairings, entrants }: Draw): RoundPreview {
  const fixtures = fixturesOf(competition);
  const records = new Map(recordsOf([...entrants.keys()], fixtures).map((record) => [record.forceId, record]));
  const met = new Set(fixtures.map(({ forceIds }) => pairKey(forceIds)));
  const { avoid = [] } = competition.terms;

  const warningsFor = (forceIds: readonly string[]): Warning[] => {
    const [a, b] = forceIds.map((forceId) => entrants.get(forceId));
    const warnings: (Warning | false)[] = [
      met.has(pairKey(forceIds)) && (b ? 'rematch' : 'second-bye'),
      avoid.includes('club') && a?.club !== undefined && a.club === b?.club && 'same-club',
      avoid.includes('alliance') && a?.allianceId !== undefined && a.allianceId === b?.allianceId && 'same-alliance',
    ];
    return warnings.filter((warning) => warning !== false);
  };
  return {
    number,
    title: nextTitle(competition),
    seed,
    unfinished: fixtures.filter(isUnfinished).length,
    pairings: pairings.map(({ table, pod, forceIds }) => ({
      table,
      pod,
      warnings: warningsFor(forceIds),
      forces: forceIds.map((forceId) => {
        const { wins, draws, losses } = found(records.get(forceId), 'force');
        return { ...labelOf(found(entrants.get(forceId), 'force')), wins, draws, losses };
      }),
    })),
    leftOut: [...entrants.values()].flatMap((force) => {
      const absentee = { ...labelOf(force), attendance: force.attendance ?? 'active' };
      return isPresent(force) ? [] : [absentee];
    }),
  };
}
