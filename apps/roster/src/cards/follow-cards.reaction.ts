import type { DomainEvent } from '@warledger/contracts';
import { order, type Reaction } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { Catalogues } from '../catalogues/catalogues';
import { forceDecider } from '../force.decider';
import { verdictsOn } from '../points/verdicts';
import { CARD_ORDERS, type CardOrder } from './follow-cards.decider';

const isOrder = (event: DomainEvent): event is CardOrder => CARD_ORDERS.some((type) => type === event.type);

export const followCardsReaction: Reaction<DomainEvent> = {
  to: CARD_ORDERS,
  async orders({ league, events }, ledger) {
    const { version, rulebooks } = await new Leagues(ledger).rules(league);
    const all = events.map(({ type, data }) => ({ type, data }) as DomainEvent).filter(isOrder);
    const shelf = await new Catalogues(ledger).current(league);
    const following = [...new Set(all.map(({ data }) => data.forceId))].map(async (id) => {
      const orders = all.filter(({ data }) => data.forceId === id);
      const force = shelf && (await ledger.stateOf(forceDecider, league, id)).state;
      const verdicts = force && verdictsOn(shelf, force, orders);
      return order(forceDecider, {
        id,
        rules: rulebooks,
        input: { type: 'FollowCards', data: { orders, rules: version, ...verdicts } },
      });
    });
    return Promise.all(following);
  },
};
