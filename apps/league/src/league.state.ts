import type { EventData, EventNamed, LeagueEvent, LeagueSettings, Role } from '@warledger/contracts';
import type { Refused } from '@warledger/rules';

export interface Member {
  readonly memberId: string;
  readonly accountId?: string;
  readonly role: Role;
  /** A member who has left is remembered, so that the same account comes back to the same history. */
  readonly left?: true;
}

export type Invitation = EventData<'InvitationIssued'> & { readonly uses: number; readonly revoked?: true };

export type Applicant = Omit<EventData<'MembershipRequested'>, 'invitationId'>;

export interface Season {
  readonly seasonId: string;
  readonly name: string;
  readonly closed: boolean;
}

export interface League {
  /** Undefined until the league is founded. */
  readonly settings?: LeagueSettings;
  readonly members: readonly Member[];
  readonly applicants: readonly Applicant[];
  readonly invitations: readonly Invitation[];
  readonly seasons: readonly Season[];
}

export type LeagueStreamEvent = LeagueEvent | EventNamed<'SeasonClosed' | 'SeasonReopened'>;

export type Decision = readonly LeagueStreamEvent[] | Refused;

export const noLeague: League = { members: [], applicants: [], invitations: [], seasons: [] };

export function evolve(league: League, { type, data }: LeagueStreamEvent): League {
  switch (type) {
    case 'LeagueCreated':
    case 'LeagueSettingsChanged':
      return { ...league, settings: data.settings };
    case 'LeagueRestored':
      return {
        ...league,
        members: league.members.map(({ accountId, ...member }) => member),
        invitations: league.invitations.map((each) => ({ ...each, revoked: true })),
      };
    case 'MemberJoined': {
      const { invitationId, ...member } = data;
      const members = [...league.members.filter(({ memberId }) => memberId !== member.memberId), member];
      return countUse(stopWaiting({ ...league, members }, member.memberId), invitationId);
    }
    case 'MembershipRequested': {
      const { invitationId, ...applicant } = data;
      return countUse({ ...league, applicants: [...league.applicants, applicant] }, invitationId);
    }
    case 'MembershipDeclined':
      return stopWaiting(league, data.memberId);
    case 'MemberClaimed':
      return countUse(changeMember(league, data.memberId, { accountId: data.accountId }), data.invitationId);
    case 'MemberRoleChanged':
      return changeMember(league, data.memberId, { role: data.role });
    case 'MemberLeft':
      return changeMember(league, data.memberId, { left: true });
    case 'InvitationIssued':
      return { ...league, invitations: [...league.invitations, { ...data, uses: 0 }] };
    case 'InvitationRevoked':
      return changeInvitation(league, data.invitationId, () => ({ revoked: true }));
    case 'SeasonOpened':
      return { ...league, seasons: [...league.seasons, { seasonId: data.seasonId, name: data.name, closed: false }] };
    case 'SeasonClosed':
    case 'SeasonReopened': {
      const closed = type === 'SeasonClosed';
      return {
        ...league,
        seasons: league.seasons.map((each) => (each.seasonId === data.seasonId ? { ...each, closed } : each)),
      };
    }
    case 'HouseRulesChanged':
      // House rules have a stream of their own.
      return league;
    case 'AnnouncementMade':
    case 'AnnouncementHidden':
    case 'AnnouncementRestored':
      return league;
  }
}

function stopWaiting(league: League, memberId: string): League {
  return { ...league, applicants: league.applicants.filter((each) => each.memberId !== memberId) };
}

function changeMember(league: League, memberId: string, change: Partial<Member>): League {
  return {
    ...league,
    members: league.members.map((each) => (each.memberId === memberId ? { ...each, ...change } : each)),
  };
}

function changeInvitation(
  league: League,
  id: string | undefined,
  change: (was: Invitation) => Partial<Invitation>,
): League {
  const invitations = league.invitations.map((each) =>
    each.invitationId === id ? { ...each, ...change(each) } : each,
  );
  return { ...league, invitations };
}

function countUse(league: League, invitationId: string | undefined): League {
  return changeInvitation(league, invitationId, ({ uses }) => ({ uses: uses + 1 }));
}
