import { Body, Get, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, Role, time, type EventData } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import {
  applicantFacts,
  Asking,
  Caller,
  Changes,
  Commands,
  Field,
  LeagueController,
  Reads,
  receiptOf,
  type Receipt,
} from '@warledger/platform';
import { leagueDecider, toLeague } from '../league.decider';
import { MAX_APPLICANTS } from './applicants.decider';
import { MemberNames } from './member-names';

class ChosenApplicants {
  @Field(Type.Array(id('an applicant'), { minItems: 1, maxItems: MAX_APPLICANTS })) memberIds!: string[];
}

const Applicants = Type.Object({
  applicants: Type.Array(
    Type.Object(
      { memberId: Type.String(), name: Type.String(), role: Role, appliedAt: time('When they asked to join.') },
      { title: 'Applicant' },
    ),
    { description: 'The longest waiting first.' },
  ),
});

@LeagueController('applicants', 'Members')
export class ApplicantsController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly names: MemberNames,
  ) {}

  @Get()
  @Reads('organiser', 'List who waits to join', Applicants)
  async list(@Asking() { league }: Caller): Promise<Static<typeof Applicants>> {
    const [facts, nameOf] = await Promise.all([this.ledger.read(applicantFacts).find(league), this.names.of(league)]);
    const applicants = facts.map(({ memberId, role, appliedAt }) => ({
      memberId,
      name: nameOf(memberId),
      role,
      appliedAt,
    }));
    return { applicants: applicants.sort((a, b) => a.appliedAt.localeCompare(b.appliedAt)) };
  }

  @Post('approve')
  @Changes('organiser', 'Admit applicants. Any who no longer wait are passed over')
  approve(@Asking() caller: Caller, @Body() data: ChosenApplicants): Promise<Receipt> {
    return this.commands.run(caller, () => toLeague(caller.league, { type: 'ApproveApplicants', data }));
  }

  @Post('decline')
  @Changes('organiser', 'Turn applicants down. Any who no longer wait are passed over')
  async decline(@Asking() caller: Caller, @Body() data: ChosenApplicants): Promise<Receipt> {
    const { league } = caller;
    const commit = await this.commands.commit(caller, () => toLeague(league, { type: 'DeclineApplicants', data }));
    const { state } = await this.ledger.stateOf(leagueDecider, league, league, commit.position);
    // One who was a member before keeps their name, for their history's sake.
    const members = new Set(state.members.map(({ memberId }) => memberId));
    const declined = commit.events.map((event) => (event.data as EventData<'MembershipDeclined'>).memberId);
    await this.names.forget(
      league,
      declined.filter((memberId) => !members.has(memberId)),
    );
    return receiptOf(commit);
  }
}
