import type { EventData } from '@warledger/contracts';
import type { Actor } from '@warledger/ledger';
import { isRefused, refuse, type Refused } from '@warledger/rules';
import type { Decision, Invitation, League } from '../league.state';
import { refuseIfQueueFull } from '../members/applicants.decider';
import { memberOf, NO_SUCH_MEMBER, refuseIfFull } from '../members/members.decider';

export type Invite = Omit<EventData<'InvitationIssued'>, 'expiresAt'> & { readonly days: number };

export interface RevokeInvitation {
  readonly invitationId: string;
}

export interface AcceptInvitation {
  readonly invitationId: string;
  readonly accountId: string;
  /** Used only if the account is new to the league. */
  readonly memberId: string;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_INVITATIONS = 20_000;
export const NO_SUCH_INVITATION = refuse('invitation-not-found', 'There is no such invitation.');

export function invite(league: League, { days, ...invitation }: Invite, actor: Actor, at: string): Decision {
  // A link that hands over a membership hands over its role.
  const role = memberOf(league, invitation.memberId)?.role ?? invitation.role;
  if (role !== 'player' && memberOf(league, actor.memberId)?.role !== 'owner') {
    return refuse('role-forbidden', 'Only the owner of this league can invite organisers.');
  }
  if (league.invitations.length >= MAX_INVITATIONS) {
    return refuse('too-many-invitations', `A league can issue ${MAX_INVITATIONS} invitations.`);
  }
  const unclaimable = invitation.memberId === undefined ? undefined : refuseClaim(league, invitation.memberId);
  return unclaimable ?? [{ type: 'InvitationIssued', data: { ...invitation, role, expiresAt: daysAfter(at, days) } }];
}

export function daysAfter(at: string, days: number): string {
  return new Date(Date.parse(at) + days * DAY_MS).toISOString();
}

export function revoke(league: League, { invitationId }: RevokeInvitation): Decision {
  const invitation = league.invitations.find((each) => each.invitationId === invitationId);
  if (!invitation) return NO_SUCH_INVITATION;
  return invitation.revoked ? [] : [{ type: 'InvitationRevoked', data: { invitationId } }];
}

export function accept(league: League, { invitationId, accountId, memberId }: AcceptInvitation, at: string): Decision {
  const invitation = openInvitation(league, invitationId, at);
  if (isRefused(invitation)) return invitation;
  const earlier = league.members.findLast((member) => member.accountId === accountId);
  if (earlier && !earlier.left) return refuse('membership-conflict', 'You are already a member of this league.');
  const waiting = league.applicants.filter((applicant) => applicant.accountId === accountId);
  // A request that is still open when its applicant gets in by another door must not make a second membership.
  const overtaken = waiting.map(({ memberId }) => ({ type: 'MembershipDeclined', data: { memberId } }) as const);
  if (invitation.memberId !== undefined) {
    const claim = { memberId: invitation.memberId, accountId, invitationId };
    return refuseClaim(league, invitation.memberId) ?? [{ type: 'MemberClaimed', data: claim }, ...overtaken];
  }
  const joined = {
    memberId: (earlier ?? waiting[0])?.memberId ?? memberId,
    accountId,
    role: invitation.role,
    invitationId,
  };
  if (!league.settings?.approveMembers) return refuseIfFull(league) ?? [{ type: 'MemberJoined', data: joined }];
  if (waiting.length > 0)
    return refuse('application-conflict', 'You have already asked to join. An organiser will answer.');
  return refuseIfFull(league) ?? refuseIfQueueFull(league) ?? [{ type: 'MembershipRequested', data: joined }];
}

export function openInvitation(league: League, invitationId: string, at: string): Invitation | Refused {
  const invitation = league.invitations.find((each) => each.invitationId === invitationId);
  if (!invitation) return NO_SUCH_INVITATION;
  return refuseIfClosed(invitation, at) ?? invitation;
}

export function refuseIfClosed({ revoked, expiresAt, uses, maxUses }: Invitation, at: string): Refused | undefined {
  if (revoked) return refuse('invitation-revoked', 'This invitation has been withdrawn. Ask for a new one.');
  if (expiresAt <= at) return refuse('invitation-expired', 'This invitation has expired. Ask for a new one.');
  if (uses >= (maxUses ?? Infinity)) return refuse('invitation-used', 'This invitation is used up. Ask for a new one.');
  return undefined;
}

/** A link to claim a membership is also spent once its player has an account, by this link or another. */
export function stillWorks(league: League, invitation: Invitation, at: string): boolean {
  const { memberId } = invitation;
  return !refuseIfClosed(invitation, at) && (memberId === undefined || !refuseClaim(league, memberId));
}

function refuseClaim(league: League, memberId: string): Refused | undefined {
  const member = memberOf(league, memberId);
  if (!member) return NO_SUCH_MEMBER;
  return member.accountId ? refuse('claim-conflict', 'That player already has an account.') : undefined;
}
