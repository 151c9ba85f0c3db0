import { Body, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { digest } from '@warledger/contracts';
import { Ledger, Refusal, type Order } from '@warledger/ledger';
import { accepted, Asking, Caller, Changes, Commands, Field, found, LeagueController } from '@warledger/platform';
import { Leagues, type Receipt } from '@warledger/platform';
import { Entries } from './entries';
import { approvalReveals, toLists } from './lists.decider';
import { submissionOf, type SeasonLists, type Submission } from './lists.state';
import { checkPoints, openList, sealRemarks } from './sealing';

class ListApproval {
  @Field(Type.Optional(digest('the list that was read. The latest, unless stated'))) listDigest?: string;
}

class ListRejection extends ListApproval {
  @Field(Type.String({ pattern: '\\S', maxLength: 2_000, description: 'What the player should mend.' }))
  reason!: string;
}

interface Case {
  readonly lists: SeasonLists;
  readonly submission: Submission;
  readonly data: { readonly seasonId: string; readonly forceId: string; readonly listDigest: string };
}

@LeagueController('entries/:forceId', 'Entries')
export class ListVerdictsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly ledger: Ledger,
    private readonly entries: Entries,
  ) {}

  @Post('approve')
  @Changes('organiser', 'Approve a list. After the deadline this accepts a late one, and reveals it')
  approve(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: ListApproval): Promise<Receipt> {
    return this.judge(caller, forceId, body, async ({ lists, submission, data }) => {
      const opened = openList(await this.ledger.vault.get(caller.league, submission.listDigest));
      if (!opened && !submission.revealed) {
        throw new Refusal('list-lost', 'This sealed list did not come with the archive. Ask for it again.');
      }
      accepted(opened && checkPoints(opened.list, lists.terms));
      const reveals = approvalReveals(lists, submission) && data.listDigest === submission.listDigest;
      return toLists({ type: 'ApproveList', data: { ...data, ...(reveals && { opened }) } });
    });
  }

  @Post('reject')
  @Changes('organiser', 'Reject a list, with a reason that only its player and organisers read')
  reject(@Asking() caller: Caller, @Param('forceId') forceId: string, @Body() body: ListRejection): Promise<Receipt> {
    const reason = sealRemarks([body.reason.trim()]);
    return this.judge(caller, forceId, body, ({ data }) =>
      toLists({ type: 'RejectList', data: { ...data, reasonDigest: reason.digest } }, [reason]),
    );
  }

  private judge(
    caller: Caller,
    forceId: string,
    { listDigest }: ListApproval,
    verdict: (found: Case) => Promise<Order> | Order,
  ): Promise<Receipt> {
    const prepare = async (): Promise<Order> => {
      const { seasonId, memberId } = await this.entries.entrant(caller, forceId);
      await this.leagues.openSeason(caller.league, seasonId);
      const lists = await this.entries.lists(caller, seasonId);
      if (memberId !== caller.memberId && !(await this.entries.referees(caller, seasonId, lists))) {
        throw new Refusal('list-forbidden', "You play in this season, so you judge others' lists after the deadline.");
      }
      const submission = found(submissionOf(lists, forceId), 'list');
      return verdict({
        lists,
        submission,
        data: { seasonId, forceId, listDigest: listDigest ?? submission.listDigest },
      });
    };
    return this.commands.run(caller, prepare, forceId);
  }
}
