import { POINTS, type Meeting } from './pairing';

export interface CompetitionRecord {
  readonly forceId: string;
  wins: number;
  draws: number;
  losses: number;
  points: number;
  vp: number;
  vpAgainst: number;
  /** The mean wins of the distinct opponents that it has finished a fixture with. As in the standings, a draw is half. */
  opponentsWins: number;
}

export type Merit = (a: CompetitionRecord, b: CompetitionRecord) => number;

export const swissMerit: Merit = (a, b) => b.points - a.points || b.opponentsWins - a.opponentsWins || b.vp - a.vp;

/** In a pod all have the same opponents, whose record would tell nothing. */
export const podMerit: Merit = (a, b) =>
  b.points - a.points || b.wins - a.wins || b.vp - b.vpAgainst - (a.vp - a.vpAgainst) || b.vp - a.vp;

const COUNTED_AS = { win: 'wins', draw: 'draws', loss: 'losses' } as const;
const NOTHING = { wins: 0, draws: 0, losses: 0, points: 0, vp: 0, vpAgainst: 0, opponentsWins: 0 };

/** In the order of the forces given. */
export function recordsOf(forceIds: readonly string[], meetings: readonly Meeting[]): CompetitionRecord[] {
  const entries = new Map(
    forceIds.map((forceId) => [forceId, { record: { forceId, ...NOTHING }, opponents: new Set<string>() }]),
  );
  for (const { result = [] } of meetings) {
    for (const side of result) {
      const entry = entries.get(side.forceId);
      if (!entry) continue;
      const opponent = result.find((other) => other !== side);
      entry.record[COUNTED_AS[side.outcome]]++;
      entry.record.points += POINTS[side.outcome];
      entry.record.vp += side.vp;
      entry.record.vpAgainst += opponent?.vp ?? 0;
      if (opponent) entry.opponents.add(opponent.forceId);
    }
  }
  return [...entries.values()].map(({ record, opponents }) => {
    const points = [...opponents].reduce((sum, forceId) => sum + (entries.get(forceId)?.record.points ?? 0), 0);
    return { ...record, opponentsWins: points / POINTS.win / Math.max(1, opponents.size) };
  });
}

/** Best first. Forces that are level share a rank, and keep the order of their seeds. */
export function ranked(records: readonly CompetitionRecord[], merit: Merit): (CompetitionRecord & { rank: number })[] {
  const sorted = records.toSorted(merit);
  let rank = 1;
  return sorted.map((record, index) => {
    if (merit(sorted[index - 1] ?? record, record) !== 0) rank = index + 1;
    return { ...record, rank };
  });
}
