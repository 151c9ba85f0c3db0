import type { BattleStatus, DomainEvent } from '@warledger/contracts';
import { order, type Decider, type Ledger, type Order, type Reaction } from '@warledger/ledger';
import { isRefused } from '@warledger/rules';
import { battleDecider } from '../battle/battle.decider';
import { statusOf } from '../battle/progress';
import { evolve, noBattle, type Battle, type Happening } from '../battle/state';
import { battleList, type ListedBattle } from '../browsing/battle-list';
import { callOff, ending } from '../preparation/live-play.decider';
import { confirmResult } from '../reports/confirmation.decider';

const UNSETTLED: readonly BattleStatus[] = ['awaiting-confirmation', 'live', 'planned', 'disputed'];

/**
 * What closing its season does to a battle. Closing takes no side, so a dispute stays open, and so does a battle whose
 * dice were rolled and never reported.
 */
export function settle(battle: Battle): Happening[] {
  const reported = statusOf(battle) === 'awaiting-confirmation';
  const decision = reported ? confirmResult(battle, { organiser: true, forceIds: [] }) : callOff(battle);
  return isRefused(decision) ? ending(battle) : decision;
}

interface SettleBattle {
  readonly type: 'SettleBattle';
  readonly data: { readonly seasonId: string };
}

/** It writes to the battle's own stream. */
const settlingDecider: Decider<undefined, Battle, SettleBattle, Happening> = {
  kind: battleDecider.kind,
  initial: noBattle,
  evolve,
  decide: (_rules, battle) => settle(battle),
};

export async function unsettledBattles(ledger: Ledger, league: string, seasonId: string): Promise<ListedBattle[]> {
  const battles = ledger.read(battleList);
  await battles.reach(league, await ledger.log.end(league));
  return battles.find(league, { where: { status: { $in: UNSETTLED }, seasonId } });
}

export function settling({ battleId, seasonId }: Battle): Order {
  const input = { type: 'SettleBattle', data: { seasonId } } as const;
  return order(settlingDecider, { id: battleId, rules: undefined, input });
}

export const closingReaction: Reaction<DomainEvent> = {
  to: ['SeasonClosed'],
  async orders({ league, events }, ledger) {
    const data = events.find((event) => event.type === 'SeasonClosed')?.data;
    if (!data) return [];
    return (await unsettledBattles(ledger, league, data.seasonId))
      .filter(({ battle }) => settle(battle).length > 0)
      .map(({ battle }) => settling(battle));
  },
};
