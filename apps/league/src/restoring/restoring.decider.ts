import type { EventData, LeagueEvent } from '@warledger/contracts';
import { refuse } from '@warledger/rules';
import { daysAfter } from '../invitations/invitations.decider';
import type { Decision, League } from '../league.state';

export type RestoreLeague = Omit<EventData<'LeagueRestored'>, 'released'> & {
  /** The link with which the owner claims the league. */
  readonly claim: Pick<EventData<'InvitationIssued'>, 'invitationId' | 'secretDigest'>;
};

/** Nobody else can make the owner another link, so it lasts. */
const CLAIM_DAYS = 3650;

/** Accounts belong to the old host, so every membership waits to be claimed, and whoever had applied must ask again. */
export function restoreLeague(league: League, { claim, ...restored }: RestoreLeague, at: string): Decision {
  const present = league.members.filter(({ left }) => !left);
  const owner = league.members.findLast(({ role }) => role === 'owner');
  if (!owner) return refuse('owner-needed', 'This league has no owner.');
  const { memberId, role } = owner;
  const released = present.flatMap((member) => (member.accountId ? [member.memberId] : []));
  return [
    { type: 'LeagueRestored', data: { ...restored, released } },
    ...league.applicants.map(({ memberId }): LeagueEvent => ({ type: 'MembershipDeclined', data: { memberId } })),
    // An owner leaves only by erasing their account.
    ...(owner.left ? [{ type: 'MemberJoined', data: { memberId, role } } as const] : []),
    { type: 'InvitationIssued', data: { ...claim, memberId, role, maxUses: 1, expiresAt: daysAfter(at, CLAIM_DAYS) } },
  ];
}
