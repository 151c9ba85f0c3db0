import { Body, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Name, Role, time } from '@warledger/contracts';
import { Ledger, Refusal } from '@warledger/ledger';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Creates,
  Field,
  LeagueController,
  Leagues,
  memberFacts,
  Replays,
  Serves,
  type Receipt,
} from '@warledger/platform';
import { toLeague } from '../league.decider';
import { MemberNames } from './member-names';

class MemberName {
  @Field(Name) name!: string;
}

class MemberRole {
  @Field(Role) role!: Role;
}

const Member = Type.Object(
  {
    memberId: Type.String(),
    name: Type.String(),
    role: Role,
    hasAccount: Type.Boolean({ description: 'Organisers act for a member who has none.' }),
    joinedAt: time('When they joined.'),
    left: Type.Boolean({ description: 'They are listed so that their history has a name.' }),
  },
  { title: 'Member' },
);

const Members = Type.Object({ members: Type.Array(Member) });

@LeagueController('members', 'Members')
export class MembersController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly names: MemberNames,
  ) {}

  @Get()
  @Replays('visitor', "List the members, under today's names", Members)
  async list(@Asking() { league, asOf }: Caller): Promise<Static<typeof Members>> {
    const [facts, nameOf] = await Promise.all([
      this.ledger.read(memberFacts).matching(league, {}, asOf),
      this.names.of(league),
    ]);
    const members = facts.map(({ accountId, left, ...member }) => ({
      ...member,
      name: nameOf(member.memberId),
      hasAccount: accountId !== undefined,
      left: left ?? false,
    }));
    return { members: members.sort((a, b) => a.name.localeCompare(b.name) || a.memberId.localeCompare(b.memberId)) };
  }

  @Post()
  @Creates('organiser', 'Add a player who has no account')
  async add(@Asking() caller: Caller, @Body() { name }: MemberName): Promise<Receipt> {
    const memberId = caller.newId('member');
    await this.names.introduce(caller.league, memberId, name);
    return this.commands.run(
      caller,
      () => toLeague(caller.league, { type: 'AddMember', data: { memberId } }),
      memberId,
    );
  }

  @Put(':memberId/name')
  @Serves(200, 'player', 'Change my name in this league or, as an organiser, anyone’s', Type.Object({}))
  async rename(
    @Asking() caller: Caller,
    @Param('memberId') memberId: string,
    @Body() { name }: MemberName,
  ): Promise<object> {
    await this.leagues.member(caller.league, memberId);
    if (!caller.actsFor(memberId)) throw new Refusal('member-forbidden', "Only organisers can change another's name.");
    await this.names.rename(caller.league, memberId, name);
    return {};
  }

  // The decider checks for the owner, so that the retry of a hand-over still gets its answer.
  @Put(':memberId/role')
  @Changes('organiser', "As the owner, set a member's role. Making another the owner hands the league over")
  setRole(
    @Asking() caller: Caller,
    @Param('memberId') memberId: string,
    @Body() { role }: MemberRole,
  ): Promise<Receipt> {
    return this.commands.run(
      caller,
      () => toLeague(caller.league, { type: 'ChangeRole', data: { memberId, role } }),
      memberId,
    );
  }

  @Delete(':memberId')
  @Changes('player', 'Leave the league or, as an organiser, remove a member')
  remove(@Asking() caller: Caller, @Param('memberId') memberId: string): Promise<Receipt> {
    return this.commands.run(
      caller,
      () => toLeague(caller.league, { type: 'RemoveMember', data: { memberId } }),
      memberId,
    );
  }
}
