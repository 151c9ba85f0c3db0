import type { DomainEvent, Role } from '@warledger/contracts';
import { put, type Projection } from '@warledger/ledger';

export interface ApplicantFacts {
  /** The id that they will have as a member. */
  readonly memberId: string;
  readonly accountId: string;
  readonly role: Role;
  readonly appliedAt: string;
}

/** Who waits for approval. They are no members, so no other lookup knows them. */
export const applicantFacts: Projection<ApplicantFacts, DomainEvent> = {
  name: 'applicants',
  version: 1,
  indexesAcrossLeagues: [{ accountId: 1 }],
  project({ type, data, commit }) {
    switch (type) {
      case 'MembershipRequested': {
        const { memberId, accountId, role } = data;
        return [put(memberId, { memberId, accountId, role, appliedAt: commit.at })];
      }
      case 'MemberJoined':
      case 'MembershipDeclined':
        return [put<ApplicantFacts>(data.memberId, undefined)];
      default:
        return [];
    }
  },
};
