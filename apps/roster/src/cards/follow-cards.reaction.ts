import type { DomainEvent } from '@warledger/contracts';
import { order, type Reaction } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { forceDecider } from '../force.decider';
import { CARD_ORDERS, type CardOrder } from './follow-cards.decider';

const isOrder = (event: DomainEvent): event is CardOrder => CARD_ORDERS.some((type) => type === event.type);

export const followCardsReaction: Reaction<DomainEvent> = {
  to: CARD_ORDERS,
  async orders({ league, events }, ledger) {
    const { version, rulebooks } = await new Leagues(ledger).rules(league);
    const all = events.map(({ type, data }) => ({ type, data }) as DomainEvent).filter(isOrder);
    return [...new Set(all.map(({ data }) => data.forceId))].map((id) => {
      const orders = all.filter(({ data }) => data.forceId === id);
      return order(forceDecider, {
        id,
        rules: rulebooks,
        input: { type: 'FollowCards', data: { orders, rules: version } },
      });
    });
  },
};
