import type { LeagueEvent } from '@warledger/contracts';
import { refuse } from '@warledger/rules';
import { refuseIfClosed } from '../invitations/invitations.decider';
import type { Decision, League } from '../league.state';

export interface EraseAccount {
  readonly accountId: string;
}

/** Takes an account out of a league. It gives no events if the account is out already. */
export function eraseAccount(league: League, { accountId }: EraseAccount, at: string): Decision {
  const present = league.members.filter(({ left }) => !left);
  const member = present.find((each) => each.accountId === accountId);
  const isOwner = member?.role === 'owner';
  if (isOwner && present.length > 1) {
    return refuse(
      'owner-needed',
      `You own ${league.settings?.name ?? 'a league'}, which has other members. Hand it over first.`,
    );
  }
  // Nobody may walk into a league that its last member has left.
  const invitations = isOwner ? league.invitations.filter((each) => !refuseIfClosed(each, at)) : [];
  const applicants = league.applicants.filter((each) => isOwner || each.accountId === accountId);
  return [
    ...invitations.map(({ invitationId }): LeagueEvent => ({ type: 'InvitationRevoked', data: { invitationId } })),
    ...applicants.map(({ memberId }): LeagueEvent => ({ type: 'MembershipDeclined', data: { memberId } })),
    ...(member ? [{ type: 'MemberLeft', data: { memberId: member.memberId } } as const] : []),
  ];
}
