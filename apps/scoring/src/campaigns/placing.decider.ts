import type { EventData, EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { refuse } from '@warledger/rules';

interface Placing {
  readonly phase?: number;
  readonly siteId?: string;
}

type PlacingInput =
  | { type: 'MoveBattle'; data: EventData<'BattleMoved'> }
  | { type: 'ContestSite'; data: EventData<'SiteContested'> & { mayChange: boolean } };

/** One stream for each battle: the phase that it was moved to, and the site that it is for. */
export const placingDecider: Decider<undefined, Placing, PlacingInput, EventNamed<'BattleMoved' | 'SiteContested'>> = {
  kind: 'placing',
  initial: {},
  evolve: (placing, { type, data }) =>
    type === 'BattleMoved' ? { ...placing, phase: data.phase } : { ...placing, siteId: data.siteId },
  decide(_rules, placing, { type, data }) {
    if (type === 'MoveBattle') return data.phase === placing.phase ? [] : [{ type: 'BattleMoved', data }];
    const { mayChange, ...contest } = data;
    if (contest.siteId === placing.siteId) return [];
    if (placing.siteId !== undefined && !mayChange) {
      return refuse('site-forbidden', 'The result is in, so only an organiser can change which site it was for.');
    }
    return [{ type: 'SiteContested', data: contest }];
  },
};
