import type { ListEvent, ListTerms } from '@warledger/contracts';

/** An entrant's latest list. What it says is in the vault until it is revealed. */
export interface Submission {
  readonly forceId: string;
  readonly listDigest: string;
  readonly warningsDigest?: string;
  readonly status: 'waiting' | 'approved' | 'rejected' | 'lapsed';
  readonly late: boolean;
  readonly revealed: boolean;
  readonly reasonDigest?: string;
  /** How many lists the entrant has handed in. */
  readonly attempts: number;
}

export interface SeasonLists {
  readonly terms: ListTerms;
  /** The deadline's timer has fired. */
  readonly passed: boolean;
  readonly submissions: readonly Submission[];
}

export const noLists: SeasonLists = { terms: {}, passed: false, submissions: [] };

export function submissionOf({ submissions }: SeasonLists, forceId: string): Submission | undefined {
  return submissions.find((each) => each.forceId === forceId);
}

const stands = ({ status }: Submission): boolean => status === 'waiting' || status === 'approved';

/** Once the deadline has passed, such a list is replaced only after an organiser rejects it. */
export const isFinal = (list: Submission): boolean => stands(list) && (!list.late || list.status === 'approved');

function changed(lists: SeasonLists, forceId: string, change: Partial<Submission>): SeasonLists {
  const submissions = lists.submissions.map((each) => (each.forceId === forceId ? { ...each, ...change } : each));
  return { ...lists, submissions };
}

export function evolveLists(lists: SeasonLists, { type, data }: ListEvent): SeasonLists {
  switch (type) {
    case 'ListTermsSet': {
      const { seasonId, ...terms } = data;
      return { ...lists, terms };
    }
    case 'ListSubmitted': {
      const { seasonId, late = false, ...sealed } = data;
      const attempts = (submissionOf(lists, data.forceId)?.attempts ?? 0) + 1;
      const others = lists.submissions.filter(({ forceId }) => forceId !== data.forceId);
      return { ...lists, submissions: [...others, { ...sealed, late, attempts, status: 'waiting', revealed: false }] };
    }
    case 'ListApproved':
      return changed(lists, data.forceId, { status: 'approved', reasonDigest: undefined });
    case 'ListRejected':
      return changed(lists, data.forceId, { status: 'rejected', reasonDigest: data.reasonDigest });
    case 'ListDeadlinePassed':
      return { ...lists, passed: true };
    case 'ListRevealed':
      return changed(lists, data.forceId, { revealed: true });
    case 'ListLapsed':
      return changed(lists, data.forceId, { status: 'lapsed' });
  }
}
