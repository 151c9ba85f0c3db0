import type { DomainEvent } from '@warledger/contracts';
import { put, type Projection } from '@warledger/ledger';

export interface AccountTie {
  readonly memberId: string;
  readonly accountId: string;
}

/** Everywhere that an account may have left its name. A tie outlasts leaving, so that an erasure can be repeated. */
export const accountTies: Projection<AccountTie, DomainEvent> = {
  name: 'account-ties',
  version: 1,
  indexesAcrossLeagues: [{ accountId: 1 }],
  project({ type, data }) {
    if (type !== 'MemberJoined' && type !== 'MemberClaimed' && type !== 'MembershipRequested') return [];
    const { memberId, accountId } = data;
    return accountId === undefined ? [] : [put(memberId, { memberId, accountId })];
  },
};
