import type { ForceBattle, ForceResult } from '@warledger/contracts';
import {
  applyChanges,
  battleGains,
  victorBonus,
  victoryGains,
  type BookChange,
  type CrusadePack,
  type Victory,
} from '@warledger/rules';
import type { BattleNews } from '../force/inputs';
import type { Fact, ForceState } from '../force/state';

const victoryOf = ({ vp, opponentVp }: ForceResult): Victory => ({ vp, loserVp: opponentVp });

/**
 * A side's gains land when it is filed, and its victory when the result is confirmed. Either may come first, and
 * each counts once. A side whose rewards are held lands both on confirmation. An unrewarded game lands neither.
 */
export function recordBattle(pack: CrusadePack, state: ForceState, news: BattleNews): Fact[] {
  const { battleId } = news;
  const known = state.battles.find((battle) => battle.battleId === battleId);
  const newSide = known?.filed ? undefined : news.side;
  const newResult = known?.result ? undefined : news.result;
  if (!newSide && !newResult) return [];

  const side = newSide ?? known?.awaiting;
  const result = newResult ?? known?.result;
  const filed = known?.filed === true || newSide !== undefined;
  if (news.unrewarded ?? known?.unrewarded) {
    return [
      { type: 'BattleRecorded', data: { battle: { battleId, filed, unrewarded: true, ...(result && { result }) } } },
    ];
  }
  const holdRewards = (newSide ? news.held : known?.held) === true;
  const changes: BookChange[] = [];
  if (side && (holdRewards ? result : newSide)) changes.push(...battleGains(pack, state.books, side));
  if (result?.won) {
    const books = applyChanges(state.books, changes);
    if (newResult) changes.push(...victoryGains(pack, books, side, victoryOf(result)));
    else if (side) changes.push(...victorBonus(pack, books, side, victoryOf(result)));
  }

  const awaitsResult = !result && (holdRewards || side?.mission !== undefined || pack.counters.length > 0);
  const battle: ForceBattle = {
    battleId,
    filed,
    ...(result ? { result } : holdRewards && { held: true }),
    ...(awaitsResult && side && { awaiting: side }),
  };
  return [{ type: 'BattleRecorded', data: { battle } }, ...changes];
}
