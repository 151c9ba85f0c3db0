import { supplyUsed, type CrusadePack } from '@warledger/rules';
import { reads } from '../api/api';
import { useLeague } from '../league/league';
import { useSeason } from '../league/season';
import { useRoster, type Roster } from './reads';

/** What matched play is taken to be when its season sets no limit. */
const USUAL_POINTS = 2000;

function sizeHolding({ battleSizes }: CrusadePack, army: number): string {
  return (battleSizes.find(({ points }) => points >= army) ?? battleSizes.at(-1))?.id ?? '';
}

/** The size of the force's last battle or, before its first, the smallest that holds all of it. */
export function likelySize(pack: CrusadePack, roster: Roster | undefined): string {
  const last = pack.battleSizes.find(({ id }) => id === roster?.last?.size);
  return last?.id ?? sizeHolding(pack, supplyUsed(roster?.cards ?? []));
}

/** The size that a form starts with. Matched play goes by the season's points limit. */
export function useLikelySize(pack: CrusadePack, forceId: string | undefined): string {
  const { seasonId: season, kind } = useSeason();
  const isCrusade = kind === 'crusade';
  const roster = useRoster(isCrusade ? forceId : undefined);
  const params = { path: { league: useLeague().id }, query: { season } };
  const terms = reads.useQuery('get', '/api/v1/leagues/{league}/entries/terms', { params }, { enabled: !isCrusade });
  return isCrusade ? likelySize(pack, roster.data) : sizeHolding(pack, terms.data?.pointsLimit ?? USUAL_POINTS);
}
