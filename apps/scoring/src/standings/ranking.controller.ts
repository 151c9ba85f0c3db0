import { Body, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { adjustmentFields, id, SeasonBands, TieBreakOrder } from '@warledger/contracts';
import { deposit, Ledger, order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Creates, Field, forceFacts, found } from '@warledger/platform';
import { LeagueController, Leagues, PageSize, Replays, type Receipt } from '@warledger/platform';
import { leadingFigure, type Adjustable, type Bands, type TieBreak } from '@warledger/rules';
import { adjustmentDecider, tieBreaksDecider } from './ranking.deciders';
import { SeasonBooks } from './season-books';
import { SeasonChoice, Tables } from './tables';
import { Adjustments, TieBreaks } from './standings.views';

class NewTieBreaks {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) seasonId?: string;
  @Field(TieBreakOrder) tieBreaks!: TieBreak[];
  @Field(Type.Optional(SeasonBands)) bands?: Bands;
}

class NewStandingAdjustment {
  @Field(adjustmentFields.forceId) forceId!: string;
  @Field(adjustmentFields.amount) amount!: number;
  @Field(Type.Optional(adjustmentFields.figure)) figure?: Adjustable;
  @Field(Type.String({ maxLength: 500, pattern: '\\S', expected: 'a reason of at most 500 characters' }))
  reason!: string;
}

class AdjustmentsQuery extends SeasonChoice {
  @Field(Type.Optional(Type.Integer({ minimum: 1, description: 'The `next` of the page before.' }))) before?: number;
  @Field(PageSize) limit?: number;
}

@LeagueController('standings', 'Standings')
export class RankingController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly books: SeasonBooks,
    private readonly tables: Tables,
  ) {}

  @Get('tie-breaks')
  @Replays('visitor', "Show how a season's table is ranked", TieBreaks)
  async tieBreaks(@Asking() caller: Caller, @Query() { season }: SeasonChoice): Promise<Static<typeof TieBreaks>> {
    const { seasonId, book } = await this.tables.open(caller, season);
    const { tieBreaks, bands } = book.table.ranking;
    const { pack } = await this.leagues.rules(caller.league);
    return { seasonId, tieBreaks: [...tieBreaks], bands, leagueBands: pack.scoring.twentyNil };
  }

  @Put('tie-breaks')
  @Changes('organiser', "Set a season's tie-breaks, and its own 20-0 bands if it has any")
  setTieBreaks(@Asking() caller: Caller, @Body() { seasonId: named, ...ranking }: NewTieBreaks): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { seasonId } = await this.leagues.openSeason(caller.league, named);
      const input = { type: 'ChangeTieBreaks' as const, data: { seasonId, ...ranking } };
      return order(tieBreaksDecider, { id: seasonId, rules: undefined, input });
    });
  }

  @Get('adjustments')
  @Replays('visitor', "List a season's bonuses and penalties, the latest first", Adjustments)
  async adjustments(
    @Asking() caller: Caller,
    @Query() { season, before = Number.MAX_SAFE_INTEGER, limit = 50 }: AdjustmentsQuery,
  ): Promise<Static<typeof Adjustments>> {
    const { book } = await this.tables.open(caller, season);
    const earlier = [...book.adjustments.values()].filter(({ position }) => position < before).reverse();
    const page = await this.tables.labelled(caller, earlier.slice(0, limit));
    const digests = page.map(({ reasonDigest }) => reasonDigest);
    const reasons = await this.ledger.vault.getMany(caller.league, digests);
    return {
      adjustments: page.map(({ reasonDigest, position, faction, memberId, attendance, ...adjustment }) => ({
        ...adjustment,
        reason: reasons.get(reasonDigest)?.text ?? '',
      })),
      next: earlier[limit] && page.at(-1)?.position,
    };
  }

  @Post('adjustments')
  @Creates('organiser', 'Give a force a bonus or a penalty, on the first tie-break that takes one unless stated')
  adjust(@Asking() caller: Caller, @Body() body: NewStandingAdjustment): Promise<Receipt> {
    const { league } = caller;
    const { forceId, amount } = body;
    return this.commands.run(caller, async () => {
      const { seasonId } = found(await this.ledger.read(forceFacts).get(league, forceId), 'force');
      await this.leagues.openSeason(league, seasonId);
      const figure = body.figure ?? leadingFigure((await this.books.open(league, seasonId)).table.ranking.tieBreaks);
      const adjustmentId = caller.newId('adjustment');
      const reason = deposit('notes', body.reason.trim());
      const data = { adjustmentId, seasonId, forceId, figure, amount, reasonDigest: reason.digest };
      const input = { type: 'AdjustStanding', data } as const;
      return order(adjustmentDecider, { id: adjustmentId, rules: undefined, input, deposits: [reason] });
    });
  }

  @Delete('adjustments/:adjustmentId')
  @Changes('organiser', 'Take a bonus or a penalty back')
  retract(@Asking() caller: Caller, @Param('adjustmentId') adjustmentId: string): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { terms } = (await this.ledger.stateOf(adjustmentDecider, caller.league, adjustmentId)).state;
      await this.leagues.openSeason(caller.league, found(terms, 'adjustment').seasonId);
      const input = { type: 'RetractAdjustment', data: { adjustmentId } } as const;
      return order(adjustmentDecider, { id: adjustmentId, rules: undefined, input });
    });
  }
}
