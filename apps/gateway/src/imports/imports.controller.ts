import { Body, Post, Query, Res } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { readLeagueSheet, UnreadableSheet, type DateOrder, type LeagueSheet } from '@warledger/army-lists';
import { id, SheetImported, SheetPreview, writePositions } from '@warledger/contracts';
import { Ledger, Refusal, Turns } from '@warledger/ledger';
import { Asking, Caller, Field, forceFacts, LeagueController, Leagues, Problem } from '@warledger/platform';
import { Reads, Serves, TakesFile } from '@warledger/platform';
import { flag, label, oneOf } from '@warledger/rules';
import type { FastifyReply } from 'fastify';
import { Consistency } from '../door/consistency';
import { membersOf } from '../leagues/member-list';
import { Upstreams } from '../proxy/upstreams';
import { ImportRun } from './import-run';
import { planOf, previewOf, sizeOf, unknownSizeIn, type Plan } from './plan';
import { recordedResults, ResultMatcher } from './recorded-results';
import { Register } from './register';

const FILE = 'Members or results, as CSV or xlsx.';
const USUAL_SIZE = 'strike-force';

class SheetChoices {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
  @Field(Type.Optional(oneOf(['day-first', 'month-first'], 'How to read a date such as 03/04/2025.')))
  dates?: DateOrder;
  @Field(Type.Optional(label('The battle size of rows that give none. Strike Force, unless stated.'))) size?: string;
}

class SheetImportChoices extends SheetChoices {
  @Field(flag('Import the other rows, although some have errors.')) skipErrors?: boolean;
}

interface Prepared extends Pick<LeagueSheet, 'question'> {
  readonly seasonId: string;
  readonly size: string;
  readonly plan: Plan;
  readonly matcher: ResultMatcher;
}

@LeagueController('imports', 'Moving in and out')
export class SheetImportsController {
  private readonly turns = new Turns();

  constructor(
    private readonly ledger: Ledger,
    private readonly upstreams: Upstreams,
    private readonly consistency: Consistency,
  ) {}

  @Post('preview')
  @TakesFile(FILE)
  @Reads('organiser', 'Show what a sheet of members or results would add, and record nothing', SheetPreview)
  async preview(
    @Asking() caller: Caller,
    @Query() choices: SheetChoices,
    @Body() file: Buffer | undefined,
  ): Promise<SheetPreview> {
    const { seasonId, size, plan, matcher, question } = await this.prepare(caller, choices, file);
    return { seasonId, size, ...previewOf(plan, matcher), question };
  }

  /** A league's imports take turns, and each sees all that the one before it added. */
  @Post()
  @TakesFile(FILE)
  @Serves(200, 'organiser', 'Add the members, forces and results of a sheet that the league lacks', SheetImported)
  add(
    @Asking() caller: Caller,
    @Query() choices: SheetImportChoices,
    @Body() file: Buffer | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SheetImported> {
    return this.turns.run(caller.league, async () => {
      const { seasonId, plan, matcher, question } = await this.prepare(caller, choices, file);
      if (question) {
        const { row, text, dayFirst, monthFirst } = question;
        const readings = `"${text}" in row ${row} could be ${dayFirst} or ${monthFirst}`;
        throw new Refusal('dates-ambiguous', `${readings}. Set dates to day-first or month-first.`);
      }
      const [fault] = plan.errors;
      if (fault && !choices.skipErrors) {
        const choice = 'Nothing was imported. Mend the rows that the preview lists, or set skipErrors.';
        throw new Refusal('sheet-has-errors', `Row ${fault.row}: ${fault.detail} ${choice}`);
      }
      const run = new ImportRun(this.upstreams, caller, seasonId, plan);
      try {
        return await run.run(matcher);
      } finally {
        await this.consistency.hear(caller.account.id, run.reached);
        await this.consistency.acknowledge(reply, writePositions(run.reached));
      }
    });
  }

  private async prepare(caller: Caller, choices: SheetChoices, file: Buffer | undefined): Promise<Prepared> {
    if (!file?.length) throw new Problem(400, 'invalid-request', 'Send the CSV or xlsx file as the body.');
    const { league } = caller;
    const leagues = new Leagues(this.ledger);
    const { seasonId } = await leagues.openSeason(league, choices.season);
    const [{ timeZone }, { pack }] = await Promise.all([leagues.get(league), leagues.rules(league)]);
    const usual = choices.size ? sizeOf(pack, choices.size) : (sizeOf(pack, USUAL_SIZE) ?? pack.battleSizes[0]);
    if (!usual) throw new Refusal('unknown-size', unknownSizeIn(pack, choices.size ?? ''));

    const sheet = await readLeagueSheet(file, { timeZone, now: new Date(), dates: choices.dates }).catch(
      (error: unknown) => {
        throw error instanceof UnreadableSheet ? new Refusal(error.code, error.message) : error;
      },
    );
    const [members, forces, battles] = await Promise.all([
      membersOf(this.upstreams, caller),
      this.ledger.read(forceFacts).find(league, { where: { seasonId } }),
      this.ledger.read(recordedResults).find(league, { where: { seasonId } }),
    ]);
    const plan = planOf(sheet, new Register(members, forces), pack, usual);
    return { seasonId, size: usual.id, plan, matcher: new ResultMatcher(battles, timeZone), question: sheet.question };
  }
}
