import type { ForceFacts } from '@warledger/platform';
import { refuse, type Refused } from '@warledger/rules';
import { pairKey, type Pairing } from '@warledger/rules/pairing';
import { fixturesOf, type Competition } from '../programme/state';

const STALE = 'Results or entrants may have changed since the preview. Preview the round again.';

export function isSameDraw(a: readonly Pairing[], b: readonly Pairing[]): boolean {
  const keys = new Set(a.map(({ table, forceIds }) => `${table} ${pairKey(forceIds)}`));
  return a.length === b.length && b.every(({ table, forceIds }) => keys.has(`${table} ${pairKey(forceIds)}`));
}

function whyNotInPods(competition: Competition, pairings: readonly Pairing[]): Refused | undefined {
  const pods = new Map(competition.entrants.map(({ forceId, pod }) => [forceId, pod]));
  const met = new Set(fixturesOf(competition).map(({ forceIds }) => pairKey(forceIds)));
  for (const { table, pod, forceIds } of pairings) {
    if (forceIds.length < 2 || forceIds.some((forceId) => pods.get(forceId) !== pod)) {
      return refuse('pods-mixed', `Table ${table} needs two forces of one pod.`);
    }
    if (met.has(pairKey(forceIds))) return refuse('pod-rematch', `The forces at table ${table} have met already.`);
  }
  return undefined;
}

/** An organiser may move forces between the tables that were drawn, and nothing more. */
export function whyNotAdjusted(
  competition: Competition,
  drawn: readonly Pairing[],
  stated: readonly Pairing[],
  forceOf: (forceId: string) => ForceFacts | undefined,
): Refused | undefined {
  const due = new Set(drawn.flatMap(({ forceIds }) => forceIds));
  const seen = new Set<string>();
  for (const { forceIds } of stated) {
    const [first, second] = forceIds.map(forceOf);
    for (const forceId of forceIds) {
      const name = forceOf(forceId)?.name ?? forceId;
      if (seen.has(forceId)) return refuse('paired-twice', `${name} is paired twice.`);
      if (!due.has(forceId)) return refuse('pairings-conflict', `${name} has no place in this round. ${STALE}`);
      seen.add(forceId);
    }
    if (first && first.memberId === second?.memberId) {
      return refuse('same-player', `${first.name} and ${second.name} have the same player, so they cannot meet.`);
    }
  }
  const missing = [...due].find((forceId) => !seen.has(forceId));
  if (missing) return refuse('pairings-conflict', `${forceOf(missing)?.name ?? missing} is not paired. ${STALE}`);

  const tables = new Set(stated.map(({ table }) => table));
  if (stated.length !== drawn.length || drawn.some(({ table }) => !tables.has(table))) {
    return refuse('pairings-conflict', `The round has ${drawn.length} tables, numbered as in the preview. ${STALE}`);
  }
  return competition.terms.format === 'pods' ? whyNotInPods(competition, stated) : undefined;
}
