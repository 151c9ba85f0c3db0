import { Body, Delete, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, Role, time, type EventData } from '@warledger/contracts';
import { deposit, Ledger, type Deposit } from '@warledger/ledger';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Creates,
  Field,
  found,
  LeagueController,
  Reads,
  Receipt,
  receiptOf,
} from '@warledger/platform';
import { oneOf, whole } from '@warledger/rules';
import { leagueDecider, toLeague } from '../league.decider';
import { stillWorks } from './invitations.decider';
import { INVITATION_SECRET, tokenFor } from './tokens';

class NewInvitation {
  @Field(Type.Optional(oneOf(['player', 'organiser'], 'A player, unless stated.'))) role?: 'player' | 'organiser';
  @Field(Type.Optional(whole('How long it works. 30, unless stated.', 1, 365))) days?: number;
  @Field(Type.Optional(whole('How many people it admits. Any number, unless stated.', 1, 10_000))) maxUses?: number;
  @Field(Type.Optional(id('a player without an account, whose history the link hands over'))) memberId?: string;
}

const link = {
  token: Type.String({ description: 'Whoever has it can join: see `POST /api/v1/invitations/{token}/accept`.' }),
  path: Type.String({ description: 'The link to share, relative to this host.' }),
};

const InvitationReceipt = Type.Object({ ...Receipt.properties, ...link });

const Invitations = Type.Object({
  invitations: Type.Array(
    Type.Object(
      {
        invitationId: Type.String(),
        role: Role,
        expiresAt: time('When it stops working.'),
        uses: Type.Integer(),
        maxUses: Type.Optional(Type.Integer()),
        memberId: Type.Optional(Type.String()),
        ...link,
      },
      { title: 'Invitation' },
    ),
  ),
});

function linkFor(league: string, invitationId: string, secret: Deposit): { token: string; path: string } {
  const token = tokenFor(league, invitationId, secret);
  return { token, path: `/join/${token}` };
}

@LeagueController('invitations', 'Members')
export class InvitationsController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
  ) {}

  @Post()
  @Creates('organiser', 'Make a link to join', InvitationReceipt)
  async invite(@Asking() caller: Caller, @Body() body: NewInvitation): Promise<Static<typeof InvitationReceipt>> {
    const { league } = caller;
    const invitationId = caller.newId('invitation');
    const secret = deposit(INVITATION_SECRET, '');
    const data = { role: 'player' as const, days: 30, ...body, invitationId, secretDigest: secret.digest };
    const commit = await this.commands.commit(caller, () => ({
      ...toLeague(league, { type: 'Invite', data }),
      deposits: [secret],
    }));
    // A retry made a secret of its own, and must answer with the first.
    const { secretDigest } = commit.events[0]?.data as EventData<'InvitationIssued'>;
    const kept = found(await this.ledger.vault.get(league, secretDigest), 'invitation');
    return { ...receiptOf(commit, invitationId), ...linkFor(league, invitationId, kept) };
  }

  @Get()
  @Reads('organiser', 'List the links that still work', Invitations)
  async list(@Asking() caller: Caller): Promise<Static<typeof Invitations>> {
    const { league } = caller;
    const { state } = await this.ledger.stateOf(leagueDecider, league, league);
    const now = new Date().toISOString();
    const open = state.invitations.filter(
      (each) => stillWorks(state, each, now) && (each.role === 'player' || caller.is('owner')),
    );
    const secrets = await this.ledger.vault.getMany(
      league,
      open.map(({ secretDigest }) => secretDigest),
    );
    return {
      invitations: open.flatMap(({ secretDigest, ...invitation }) => {
        const secret = secrets.get(secretDigest);
        return secret ? [{ ...invitation, ...linkFor(league, invitation.invitationId, secret) }] : [];
      }),
    };
  }

  @Delete(':invitationId')
  @Changes('organiser', 'Revoke a link')
  revoke(@Asking() caller: Caller, @Param('invitationId') invitationId: string): Promise<Receipt> {
    const input = { type: 'RevokeInvitation', data: { invitationId } } as const;
    return this.commands.run(caller, () => toLeague(caller.league, input), invitationId);
  }
}
