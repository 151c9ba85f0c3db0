import type { DomainEvent, EventData } from '@warledger/contracts';
import { order, type Order, type Reaction } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import type { Rulebooks } from '@warledger/rules';
import { entryDecider } from './entry.decider';
import { resultDecider, type ScoreBattle } from './result.decider';

export function standingAfter({ battleId, rulingId, voided, result }: EventData<'RulingMade'>): ScoreBattle['data'] {
  return { battleId, rulingId, ...(!voided && result && { result }) };
}

export function scoreBattle(rules: Rulebooks, data: ScoreBattle['data']): Order {
  return order(resultDecider, { id: data.battleId, rules, input: { type: 'ScoreBattle', data } });
}

export const scoringReaction: Reaction<DomainEvent> = {
  to: ['ForceStarted', 'BattleConfirmed', 'RulingMade'],
  async orders({ league, events }, ledger) {
    const { rulebooks } = await new Leagues(ledger).rules(league);
    const entries: Order[] = [];
    // One commit can both rule on a battle and confirm it.
    const battles = new Map<string, ScoreBattle['data']>();
    for (const { type, data } of events) {
      if (type === 'ForceStarted') {
        const { forceId, seasonId, rules } = data;
        const input = { type: 'EnterForce', data: { forceId, seasonId, rules } } as const;
        entries.push(order(entryDecider, { id: forceId, rules: rulebooks, input }));
      } else if (type === 'RulingMade') {
        battles.set(data.battleId, standingAfter(data));
      } else if (type === 'BattleConfirmed') {
        battles.set(data.battleId, { ...battles.get(data.battleId), battleId: data.battleId, result: data.result });
      }
    }
    return [...entries, ...[...battles.values()].map((data) => scoreBattle(rulebooks, data))];
  },
};
