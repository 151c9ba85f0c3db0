import type { Role } from '@warledger/contracts';
import type { Actor } from '@warledger/ledger';
import { refuse, type Refused } from '@warledger/rules';
import type { Decision, League, Member } from '../league.state';

export interface AddMember {
  readonly memberId: string;
}

export interface ChangeRole {
  readonly memberId: string;
  readonly role: Role;
}

export interface RemoveMember {
  readonly memberId: string;
}

const MAX_MEMBERS = 10_000;
export const NO_SUCH_MEMBER = refuse('member-not-found', 'There is no such member.');

export function memberOf(league: League, memberId: string | undefined): Member | undefined {
  return league.members.find((member) => member.memberId === memberId && !member.left);
}

export function refuseIfFull(league: League, joining: number = 1): Refused | undefined {
  return league.members.length + joining <= MAX_MEMBERS
    ? undefined
    : refuse('league-full', `A league can have ${MAX_MEMBERS} members.`);
}

export function addMember(league: League, { memberId }: AddMember): Decision {
  return refuseIfFull(league) ?? [{ type: 'MemberJoined', data: { memberId, role: 'player' } }];
}

/** Making somebody the owner hands the league over, and the old owner stays on as an organiser. */
export function changeRole(league: League, { memberId, role }: ChangeRole, actor: Actor): Decision {
  const [owner, member] = [memberOf(league, actor.memberId), memberOf(league, memberId)];
  if (owner?.role !== 'owner') return refuse('role-forbidden', 'Only the owner of this league can set roles.');
  if (!member) return NO_SUCH_MEMBER;
  if (member.role === role) return [];
  if (member === owner) return refuse('owner-needed', 'A league needs an owner. Hand it to another member instead.');
  if (!member.accountId) return refuse('account-needed', `A member needs an account to be ${role}.`);
  return [
    { type: 'MemberRoleChanged', data: { memberId, role } },
    ...(role === 'owner'
      ? [{ type: 'MemberRoleChanged', data: { memberId: owner.memberId, role: 'organiser' } } as const]
      : []),
  ];
}

export function removeMember(league: League, { memberId }: RemoveMember, actor: Actor): Decision {
  const [remover, member] = [memberOf(league, actor.memberId), memberOf(league, memberId)];
  if (!member) return NO_SUCH_MEMBER;
  const outranks = remover?.role === 'owner' || (remover?.role === 'organiser' && member.role === 'player');
  if (member !== remover && !outranks) {
    return refuse('role-forbidden', 'Organisers can remove players, and only the owner can remove an organiser.');
  }
  if (member.role === 'owner')
    return refuse('owner-needed', 'A league needs an owner. Hand it to another member first.');
  return [{ type: 'MemberLeft', data: { memberId } }];
}
