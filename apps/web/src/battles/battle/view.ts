import type { CrusadePack } from '@warledger/rules';
import { useLeague } from '../../league/league';
import type { BattlePath } from '../dice';
import type { Battle, BattleSide } from '../reads';
import { fightersIn } from '../teams';

/** A battle as one reader sees it. */
export interface BattleInView {
  readonly battle: Battle;
  readonly pack: CrusadePack;
  readonly params: { readonly path: BattlePath };
  /** The sides that the reader plays or, for an organiser who did not play, both. None in an earlier moment. */
  readonly mine: readonly BattleSide[];
  /** The reader is an organiser, looking at the present. */
  readonly organises: boolean;
  readonly at?: string;
}

export function useInView(battle: Battle, at: string | undefined): Omit<BattleInView, 'pack'> {
  const { id: league, me, isOrganiser } = useLeague();
  const own = battle.forces.filter(({ memberId }) => at === undefined && memberId === me?.memberId);
  const organises = isOrganiser && at === undefined;
  const mine = own.length === 0 && organises ? battle.forces : own;
  return { battle, params: { path: { league, battleId: battle.battleId } }, mine, organises, at };
}

export function forceName(battle: Battle, forceId: string | undefined): string {
  return fightersIn(battle).find((force) => force.forceId === forceId)?.name ?? 'A force';
}
