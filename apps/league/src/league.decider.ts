import { order, type Decider, type Order } from '@warledger/ledger';
import { refuse } from '@warledger/rules';
import { changeSettings, foundLeague, type ChangeSettings, type FoundLeague } from './founding/founding.decider';
import {
  accept,
  invite,
  revoke,
  type AcceptInvitation,
  type Invite,
  type RevokeInvitation,
} from './invitations/invitations.decider';
import { evolve, noLeague, type League, type LeagueStreamEvent } from './league.state';
import { approve, decline, type AnswerApplicants } from './members/applicants.decider';
import { eraseAccount, type EraseAccount } from './members/erasure.decider';
import {
  addMember,
  changeRole,
  removeMember,
  type AddMember,
  type ChangeRole,
  type RemoveMember,
} from './members/members.decider';
import { restoreLeague, type RestoreLeague } from './restoring/restoring.decider';
import { closeSeason, openSeason, reopenSeason, type OpenSeason } from './seasons/seasons.decider';

export type LeagueInput =
  | { type: 'FoundLeague'; data: FoundLeague }
  | { type: 'RestoreLeague'; data: RestoreLeague }
  | { type: 'ChangeSettings'; data: ChangeSettings }
  | { type: 'AddMember'; data: AddMember }
  | { type: 'ChangeRole'; data: ChangeRole }
  | { type: 'RemoveMember'; data: RemoveMember }
  | { type: 'ApproveApplicants'; data: AnswerApplicants }
  | { type: 'DeclineApplicants'; data: AnswerApplicants }
  | { type: 'EraseAccount'; data: EraseAccount }
  | { type: 'Invite'; data: Invite }
  | { type: 'RevokeInvitation'; data: RevokeInvitation }
  | { type: 'AcceptInvitation'; data: AcceptInvitation }
  | { type: 'OpenSeason'; data: OpenSeason }
  | { type: 'CloseSeason'; data: { seasonId: string } }
  | { type: 'ReopenSeason'; data: { seasonId: string } };

/** One stream for each league, so that "one membership for an account" and "one owner" hold under any race. */
export const leagueDecider: Decider<undefined, League, LeagueInput, LeagueStreamEvent> = {
  kind: 'league',
  initial: noLeague,
  evolve,
  decide(_rules, league, { type, data }, { at, actor }) {
    if (type === 'FoundLeague') return foundLeague(league, data);
    if (!league.settings) return refuse('league-not-found', 'There is no such league.');
    switch (type) {
      case 'RestoreLeague':
        return restoreLeague(league, data, at);
      case 'ChangeSettings':
        return changeSettings(league.settings, data);
      case 'AddMember':
        return addMember(league, data);
      case 'ChangeRole':
        return changeRole(league, data, actor);
      case 'RemoveMember':
        return removeMember(league, data, actor);
      case 'ApproveApplicants':
        return approve(league, data);
      case 'DeclineApplicants':
        return decline(league, data);
      case 'EraseAccount':
        return eraseAccount(league, data, at);
      case 'Invite':
        return invite(league, data, actor, at);
      case 'RevokeInvitation':
        return revoke(league, data);
      case 'AcceptInvitation':
        return accept(league, data, at);
      case 'OpenSeason':
        return openSeason(league, data);
      case 'CloseSeason':
        return closeSeason(league, data.seasonId);
      case 'ReopenSeason':
        return reopenSeason(league, data.seasonId);
    }
  },
};

export function toLeague(league: string, input: LeagueInput): Order {
  return order(leagueDecider, { id: league, rules: undefined, input });
}
