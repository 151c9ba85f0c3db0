import { reads } from '../api/api';
import type { Battle } from '../battles/reads';
import { useLeague } from '../league/league';
import { usePath, useStatus } from '../scorecards/reads';

const CORE_RULES = new Map([
  ['nephilim-9e', 'core-9e'],
  ['matched-10e', 'core-10e'],
  ['matched-11e', 'core-11e'],
]);

/** The core rules that go with the battle's scorecard, or else with its season's missions, and the scorecard's CP. */
export function useLikelyOpening({ seasonId }: Battle): { pack: string; startingCp: Record<string, number> } {
  const season = useLeague().seasons.find((each) => each.seasonId === seasonId);
  const enabled = (useStatus().data?.status ?? 'none') !== 'none';
  const params = { path: usePath() };
  const card = reads.useQuery('get', '/api/v1/leagues/{league}/scorecards/{battleId}', { params }, { enabled });
  const cp = card.data?.sides.flatMap(({ forceIds, army, commandPoints }) =>
    forceIds.map((forceId) => [forceId, (army && commandPoints?.starting) ?? 0] as const),
  );
  return {
    pack: CORE_RULES.get(card.data?.pack.id ?? season?.missionPack ?? '') ?? 'core-10e',
    startingCp: Object.fromEntries(cp ?? []),
  };
}
