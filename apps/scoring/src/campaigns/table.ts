import { settled } from '@warledger/rules/scoring/settled';
import type { Campaign } from './campaign';
import type { Naming } from './campaigns';
import type { ContenderRow, PhaseView } from './views';

export function phaseViews({ phases, outcome, book }: Campaign, nameOf: Naming): PhaseView[] {
  const current = outcome.isOver ? -1 : outcome.phases.findIndex(({ end }) => !end);
  return phases.map((phase, index) => {
    const { end, upTo = 0, played: counted = 0, leaderId } = outcome.phases[index] ?? {};
    return {
      ...phase,
      phase: index + 1,
      supplyRise: book.risen.get(index + 1) ?? phase.supplyRise,
      status: end ? 'over' : index === current ? 'under-way' : 'ahead',
      played: upTo - (outcome.phases[index - 1]?.upTo ?? 0),
      counted,
      ...(end ? { endedBy: end.by, endedAt: end.at, winner: nameOf(leaderId) } : { leader: nameOf(leaderId) }),
    };
  });
}

/** By strategic points, and within a rank by how the latest phase stands. */
export function tableOf({ contenderIds, outcome }: Campaign): Omit<ContenderRow, 'name'>[] {
  const sites = new Map<string | undefined, number>();
  for (const { holderId } of outcome.holdings.values()) sites.set(holderId, (sites.get(holderId) ?? 0) + 1);
  const rows = [...contenderIds].map((id) => ({
    id,
    strategicPoints: outcome.strategicPoints.get(id) ?? 0,
    sites: sites.get(id) ?? 0,
    phases: outcome.phases.map(({ scores }) => {
      const { campaignPoints = 0, wins = 0 } = scores.get(id) ?? {};
      return { campaignPoints: settled(campaignPoints), wins: settled(wins) };
    }),
  }));
  const latest = outcome.phases.findLastIndex(({ scores }) => scores.size > 0);
  const form = ({ phases }: (typeof rows)[number]): number => phases[latest]?.campaignPoints ?? 0;
  rows.sort((a, b) => b.strategicPoints - a.strategicPoints || form(b) - form(a));
  let rank = 0;
  return rows.map((row, index) => {
    if (row.strategicPoints !== rows[index - 1]?.strategicPoints) rank = index + 1;
    return { ...row, rank };
  });
}
