import type { EventData, EventNamed } from '@warledger/contracts';
import { canonicalJson, type Decider } from '@warledger/ledger';
import { checkRanking, refuse } from '@warledger/rules';

type TieBreaks = EventData<'TieBreaksChanged'>;

/** One stream for each season. The state is what was last set. */
export const tieBreaksDecider: Decider<
  undefined,
  { readonly set?: TieBreaks },
  { type: 'ChangeTieBreaks'; data: TieBreaks },
  EventNamed<'TieBreaksChanged'>
> = {
  kind: 'tiebreaks',
  initial: {},
  evolve: (_state, { data }) => ({ set: data }),
  decide: (_rules, state, { data }) =>
    checkRanking(data) ??
    (canonicalJson(state) === canonicalJson({ set: data }) ? [] : [{ type: 'TieBreaksChanged', data }]),
};

interface Adjustment {
  readonly terms?: EventData<'StandingAdjustmentRetracted'>;
  readonly retracted?: true;
}

type AdjustmentInput =
  | { type: 'AdjustStanding'; data: EventData<'StandingAdjusted'> }
  | { type: 'RetractAdjustment'; data: { adjustmentId: string } };

export const adjustmentDecider: Decider<
  undefined,
  Adjustment,
  AdjustmentInput,
  EventNamed<'StandingAdjusted' | 'StandingAdjustmentRetracted'>
> = {
  kind: 'adjustment',
  initial: {},
  evolve(state, { type, data }) {
    if (type === 'StandingAdjustmentRetracted') return { ...state, retracted: true };
    const { reasonDigest, ...terms } = data;
    return { terms };
  },
  decide(_rules, { terms, retracted }, { type, data }) {
    if (type === 'AdjustStanding') {
      if (terms) return refuse('adjustment-conflict', 'This bonus or penalty has been given already.');
      if (data.amount === 0) return refuse('bad-amount', 'A bonus is above 0, and a penalty below it.');
      return [{ type: 'StandingAdjusted', data }];
    }
    if (!terms) return refuse('adjustment-not-found', 'There is no such bonus or penalty.');
    if (retracted) return refuse('adjustment-retracted-conflict', 'This bonus or penalty has been taken back already.');
    return [{ type: 'StandingAdjustmentRetracted', data: terms }];
  },
};
