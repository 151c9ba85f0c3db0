import { refuse, type Refused } from '@warledger/rules';
import type { Applicant, Decision, League } from '../league.state';
import { refuseIfFull } from './members.decider';

export interface AnswerApplicants {
  readonly memberIds: readonly string[];
}

export const MAX_APPLICANTS = 1_000;

export function refuseIfQueueFull(league: League): Refused | undefined {
  return league.applicants.length < MAX_APPLICANTS
    ? undefined
    : refuse('too-many-applicants', `${MAX_APPLICANTS} people already wait to join this league. Try again later.`);
}

export function approve(league: League, answer: AnswerApplicants): Decision {
  const approved = stillWaiting(league, answer);
  return refuseIfFull(league, approved.length) ?? approved.map((data) => ({ type: 'MemberJoined', data }));
}

export function decline(league: League, answer: AnswerApplicants): Decision {
  return stillWaiting(league, answer).map(({ memberId }) => ({ type: 'MembershipDeclined', data: { memberId } }));
}

/** Passes over anybody whom another organiser has just answered, so that the rest of the list still goes through. */
function stillWaiting(league: League, { memberIds }: AnswerApplicants): Applicant[] {
  const named = new Set(memberIds);
  return league.applicants.filter(({ memberId }) => named.has(memberId));
}
