import type { EventData, EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import type { Rulebooks } from '@warledger/rules';

interface EnterForce {
  readonly type: 'EnterForce';
  readonly data: Omit<EventData<'StandingOpened'>, 'rating'>;
}

/** A force's place in the standings. The state is whether it has one. */
export const entryDecider: Decider<Rulebooks, boolean, EnterForce, EventNamed<'StandingOpened'>> = {
  kind: 'entry',
  initial: false,
  evolve: () => true,
  decide: (rulebooks, entered, { data }) =>
    entered ? [] : [{ type: 'StandingOpened', data: { ...data, rating: rulebooks(data.rules).scoring.elo.start } }],
};
