import type { EventData, EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { refuse } from '@warledger/rules';

type Allegiance = EventData<'ForceAllied'>;

interface AllyForce {
  readonly type: 'AllyForce';
  readonly data: Allegiance & { readonly byOrganiser: boolean; readonly alliances: readonly string[] };
}

/** One stream for each force. */
export const allegianceDecider: Decider<undefined, Allegiance | undefined, AllyForce, EventNamed<'ForceAllied'>> = {
  kind: 'allegiance',
  initial: undefined,
  evolve: (_was, { data }) => data,
  decide(_rules, was, { data: { byOrganiser, alliances, ...wanted } }, { at }) {
    if (wanted.since !== undefined) {
      if (!byOrganiser) return refuse('backdating-forbidden', 'Only an organiser can date a change of alliance back.');
      if (Date.parse(wanted.since) > Date.parse(at)) {
        return refuse('since-in-future', 'A change of alliance can be dated back, but not ahead.');
      }
    } else if (wanted.allianceId === was?.allianceId && (!wanted.assigned || was?.assigned)) return [];
    // An assignment lapses with its alliance.
    if (!byOrganiser && was?.assigned && alliances.includes(was.allianceId ?? '')) {
      return refuse('alliance-forbidden', "An organiser chose this force's alliance. Ask one to change it.");
    }
    return [{ type: 'ForceAllied', data: wanted }];
  },
};
