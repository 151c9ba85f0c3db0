import { MAX_LISTS, type EntryList, type ListEvent, type ListTerms } from '@warledger/contracts';
import { order, type Decider, type Deposit, type Order } from '@warledger/ledger';
import { isRefused, refuse, type Refused } from '@warledger/rules';
import { evolveLists, isFinal, noLists, submissionOf, type SeasonLists, type Submission } from './lists.state';

export const MAX_ATTEMPTS = 50;

/** A sealed list, opened. Inputs are exported, so it enters one only when the commit reveals it. */
export interface Opened {
  readonly list: EntryList;
  readonly salt: string;
}

interface OfList {
  readonly forceId: string;
  readonly listDigest: string;
}

interface Inputs {
  SetListTerms: ListTerms;
  CallInLists: object;
  SubmitList: OfList & { warningsDigest?: string };
  ApproveList: OfList & { opened?: Opened };
  RejectList: OfList & { reasonDigest: string };
  PassListDeadline: { dueAt: string };
  RevealList: OfList & { opened?: Opened };
}

type Data<Type extends keyof Inputs> = Inputs[Type] & { readonly seasonId: string };
export type ListsInput = { [Type in keyof Inputs]: { type: Type; data: Data<Type> } }[keyof Inputs];
type Decision = ListEvent[] | Refused;

const tooLate = refuse(
  'deadline-passed-conflict',
  'The deadline has passed and the lists are revealed, so it cannot move. You can still accept a late list.',
);

const isOver = ({ terms, passed }: SeasonLists, now: string): boolean =>
  passed || (terms.deadline !== undefined && terms.deadline <= now);

function setTerms(lists: SeasonLists, data: Data<'SetListTerms'>, now: string): Decision {
  const moves = data.deadline !== lists.terms.deadline;
  if (moves && isOver(lists, now)) return tooLate;
  if (moves && data.deadline !== undefined && data.deadline <= now) {
    return refuse(
      'deadline-in-past',
      'That deadline has already gone by. Choose a later one, or reveal the lists now.',
    );
  }
  return moves || data.pointsLimit !== lists.terms.pointsLimit ? [{ type: 'ListTermsSet', data }] : [];
}

function submit(lists: SeasonLists, data: Data<'SubmitList'>, now: string): Decision {
  const before = submissionOf(lists, data.forceId);
  const late = isOver(lists, now);
  if (late && before && isFinal(before)) {
    return refuse(
      'list-final-conflict',
      'The deadline has passed, so this list stands unless an organiser rejects it.',
    );
  }
  if (before && before.attempts >= MAX_ATTEMPTS) {
    return refuse('too-many-submissions', `An entrant can submit ${MAX_ATTEMPTS} lists in a season.`);
  }
  if (!before && lists.submissions.length >= MAX_LISTS) {
    return refuse('too-many-submissions', `A season can hold the lists of ${MAX_LISTS} entrants.`);
  }
  return [{ type: 'ListSubmitted', data: { ...data, ...(late && { late }) } }];
}

/** A verdict is on the list that the organiser read, never on one that replaced it meanwhile. */
function named(lists: SeasonLists, { forceId, listDigest }: OfList): Submission | Refused {
  const submission = submissionOf(lists, forceId);
  if (!submission || submission.status === 'lapsed') return refuse('list-not-found', 'This entrant has no list.');
  return submission.listDigest === listDigest
    ? submission
    : refuse('list-changed-conflict', 'The entrant has submitted another list since. Read that one first.');
}

export function approvalReveals({ passed }: SeasonLists, { revealed }: Submission): boolean {
  return passed && !revealed;
}

function approve(lists: SeasonLists, { opened, ...data }: Data<'ApproveList'>): Decision {
  const submission = named(lists, data);
  if (isRefused(submission)) return submission;
  if (submission.status === 'approved') return refuse('list-approved-conflict', 'This list is approved already.');
  const approved: ListEvent = { type: 'ListApproved', data };
  if (!approvalReveals(lists, submission)) return [approved];
  if (!opened) return refuse('overtaken-conflict', 'The deadline passed at the same moment. Try again.');
  return [approved, { type: 'ListRevealed', data: { ...data, ...opened } }];
}

function reject(lists: SeasonLists, data: Data<'RejectList'>): Decision {
  const submission = named(lists, data);
  return isRefused(submission) ? submission : [{ type: 'ListRejected', data }];
}

const isOwed = (each: Submission): boolean => isFinal(each) && !each.revealed;

function passDeadline(lists: SeasonLists, { seasonId, dueAt }: Data<'PassListDeadline'>): Decision {
  if (lists.passed || lists.terms.deadline !== dueAt) return refuse('deadline-conflict', 'The deadline was moved.');
  const owed = lists.submissions.filter(isOwed).map(({ forceId }) => ({ forceId }));
  return [{ type: 'ListDeadlinePassed', data: { seasonId, lists: owed } }];
}

function reveal(lists: SeasonLists, { opened, ...data }: Data<'RevealList'>): Decision {
  const submission = named(lists, data);
  if (isRefused(submission)) return submission;
  if (!lists.passed || !isOwed(submission)) return refuse('reveal-conflict', 'This list is not due to be revealed.');
  return [opened ? { type: 'ListRevealed', data: { ...data, ...opened } } : { type: 'ListLapsed', data }];
}

/** One stream for each season, so that no list can slip between a deadline and its moving. */
export const listsDecider: Decider<undefined, SeasonLists, ListsInput, ListEvent> = {
  kind: 'lists',
  initial: noLists,
  evolve: evolveLists,
  decide(_rules, lists, { type, data }, { at }) {
    switch (type) {
      case 'SetListTerms':
        return setTerms(lists, data, at);
      case 'CallInLists':
        return isOver(lists, at)
          ? tooLate
          : [{ type: 'ListTermsSet', data: { ...data, ...lists.terms, deadline: at } }];
      case 'SubmitList':
        return submit(lists, data, at);
      case 'ApproveList':
        return approve(lists, data);
      case 'RejectList':
        return reject(lists, data);
      case 'PassListDeadline':
        return passDeadline(lists, data);
      case 'RevealList':
        return reveal(lists, data);
    }
  },
};

export function toLists(input: ListsInput, deposits?: readonly Deposit[]): Order {
  return order(listsDecider, { id: input.data.seasonId, rules: undefined, input, deposits });
}
