import type { EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';

interface SetCalendarAddress {
  readonly type: 'SetCalendarAddress';
  /** Without a digest, the address is revoked. */
  readonly data: { readonly memberId: string; readonly secretDigest?: string };
}

type AddressEvent = EventNamed<'CalendarAddressIssued' | 'CalendarAddressRevoked'>;

/** One stream for each member. */
export const addressDecider: Decider<undefined, { readonly secretDigest?: string }, SetCalendarAddress, AddressEvent> =
  {
    kind: 'calendar-address',
    initial: {},
    evolve: (_state, { type, data }) => (type === 'CalendarAddressIssued' ? { secretDigest: data.secretDigest } : {}),
    decide(_rules, state, { data: { memberId, secretDigest } }) {
      if (secretDigest) return [{ type: 'CalendarAddressIssued', data: { memberId, secretDigest } }];
      return state.secretDigest ? [{ type: 'CalendarAddressRevoked', data: { memberId } }] : [];
    },
  };
