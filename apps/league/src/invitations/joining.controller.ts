import { Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Role, type EventData } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import {
  accepted,
  Asking,
  Caller,
  Commands,
  Creates,
  found,
  HostController,
  Leagues,
  Reads,
  Receipt,
  receiptOf,
} from '@warledger/platform';
import { leagueDecider, toLeague } from '../league.decider';
import type { League } from '../league.state';
import { MemberNames } from '../members/member-names';
import { openInvitation } from './invitations.decider';
import { isSameToken, readToken, tokenFor } from './tokens';

const CATCH_UP_MS = 10_000;

const LeagueName = Type.Object({ id: Type.String(), slug: Type.String(), name: Type.String() });

const Offer = Type.Object({
  league: LeagueName,
  role: Role,
  claims: Type.Optional(Type.String({ description: 'The player whose history the link hands over.' })),
  needsApproval: Type.Boolean({ description: 'Whoever accepts waits for an organiser.' }),
});

const JoinReceipt = Type.Object({
  ...Receipt.properties,
  league: LeagueName,
  waiting: Type.Boolean({ description: 'An organiser must approve me before I am a member.' }),
});

/** Outside `/leagues/`, because a private league shows nothing there to somebody who has not yet joined. */
@HostController('invitations/:token', 'Members')
export class JoiningController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly names: MemberNames,
  ) {}

  @Get()
  @Reads('anyone', 'Show what a link offers', Offer)
  async offer(@Param('token') token: string): Promise<Static<typeof Offer>> {
    const { league, invitationId, state } = await this.check(token);
    const { role, memberId } = accepted(openInvitation(state, invitationId, new Date().toISOString()));
    const needsApproval = state.settings?.approveMembers === true && memberId === undefined;
    return { league, role, needsApproval, claims: memberId && (await this.names.of(league.id))(memberId) };
  }

  @Post('accept')
  @Creates('account', 'Join a league by link', JoinReceipt)
  async accept(@Asking() caller: Caller, @Param('token') token: string): Promise<Static<typeof JoinReceipt>> {
    const { league, invitationId } = await this.check(token);
    const data = { invitationId, accountId: caller.account.id, memberId: caller.newId('member') };
    const commit = await this.commands.commit(
      caller,
      () => toLeague(league.id, { type: 'AcceptInvitation', data }),
      league.id,
    );
    // After the commit, so that a refusal leaves no name behind. A retry comes this way too.
    const { memberId } = commit.events[0]?.data as EventData<'MemberJoined' | 'MemberClaimed' | 'MembershipRequested'>;
    await this.names.introduce(league.id, memberId, caller.account.name);
    return { ...receiptOf(commit, memberId), league, waiting: commit.events[0]?.type === 'MembershipRequested' };
  }

  private async check(
    token: string,
  ): Promise<{ league: Static<typeof LeagueName>; invitationId: string; state: League }> {
    const { league: id, invitationId } = found(readToken(token), 'invitation');
    const { state } = await this.ledger.stateOf(leagueDecider, id, id, (await this.ledger.log.last(id))?.sequence ?? 0);
    const { secretDigest } = found(
      state.invitations.find((each) => each.invitationId === invitationId),
      'invitation',
    );
    const secret = await this.ledger.vault.get(id, secretDigest);
    found(secret && isSameToken(token, tokenFor(id, invitationId, secret)) ? secret : undefined, 'invitation');
    await this.ledger.catchUp(id, {}, CATCH_UP_MS);
    const { slug, name } = await this.leagues.get(id);
    return { league: { id, slug, name }, invitationId, state };
  }
}
