import type { AwardEvent, EventData } from '@warledger/contracts';
import { order, type Decider, type Order } from '@warledger/ledger';
import { refuse, sameName } from '@warledger/rules';

const MAX_AWARDS = 200;

type Award = EventData<'AwardGiven'>;
type AwardInput =
  | { type: 'GiveAward'; data: Award }
  | { type: 'WithdrawAward'; data: Pick<Award, 'seasonId' | 'awardId'> };

/** One stream for each season. Awards move no figure, so they can be given after it has closed. */
export const awardsDecider: Decider<undefined, readonly Award[], AwardInput, AwardEvent> = {
  kind: 'awards',
  initial: [],
  evolve: (awards, { type, data }) =>
    type === 'AwardGiven' ? [...awards, data] : awards.filter(({ awardId }) => awardId !== data.awardId),
  decide(_rules, awards, { type, data }) {
    if (type === 'WithdrawAward') {
      const award = awards.find(({ awardId }) => awardId === data.awardId);
      return award
        ? [{ type: 'AwardWithdrawn', data: award }]
        : refuse('award-not-found', 'This season has no such award.');
    }
    if (awards.some(({ forceId, title }) => forceId === data.forceId && sameName(title, data.title))) {
      return refuse('award-conflict', `That force holds ${data.title} already.`);
    }
    if (awards.length >= MAX_AWARDS) return refuse('too-many-awards', `A season can have ${MAX_AWARDS} awards.`);
    return [{ type: 'AwardGiven', data }];
  },
};

export function toAwards(input: AwardInput): Order {
  return order(awardsDecider, { id: input.data.seasonId, rules: undefined, input });
}
