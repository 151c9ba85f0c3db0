import { Body, Get, Post, Put, Query } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id, ListTerms } from '@warledger/contracts';
import { Asking, Caller, Changes, Commands, Field, LeagueController } from '@warledger/platform';
import { Leagues, Replays, type Receipt } from '@warledger/platform';
import { Entries, mustBeMatchedPlay } from './entries';
import { SeasonTerms } from './entry-views';
import { toLists } from './lists.decider';

const Season = Type.Optional(id('the season. The current one, unless stated'));

export class EntrySeason {
  @Field(Season) season?: string;
}

class ListCall {
  @Field(Season) seasonId?: string;
}

class NewListTerms extends ListCall {
  @Field(ListTerms.properties.deadline) deadline?: string;
  @Field(ListTerms.properties.pointsLimit) pointsLimit?: number;
}

@LeagueController('entries', 'Entries')
export class ListTermsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly entries: Entries,
  ) {}

  @Get('terms')
  @Replays('visitor', "Show a matched-play season's deadline and points limit", SeasonTerms)
  async show(@Asking() caller: Caller, @Query() { season }: EntrySeason): Promise<SeasonTerms> {
    const { seasonId } = mustBeMatchedPlay(await this.leagues.season(caller.league, season));
    const { terms, passed, submissions } = await this.entries.lists(caller, seasonId);
    const count = (wanted: string): number => submissions.filter(({ status }) => status === wanted).length;
    return { seasonId, ...terms, passed, waiting: count('waiting'), approved: count('approved') };
  }

  @Put('terms')
  @Changes('organiser', 'Set or move the deadline and the points limit. What is left out is lifted')
  set(@Asking() caller: Caller, @Body() body: NewListTerms): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { seasonId } = mustBeMatchedPlay(await this.leagues.openSeason(caller.league, body.seasonId));
      const deadline = body.deadline && new Date(body.deadline).toISOString();
      return toLists({ type: 'SetListTerms', data: { seasonId, deadline, pointsLimit: body.pointsLimit } });
    });
  }

  @Post('reveal')
  @Changes('organiser', 'Bring the deadline forward to now. The lists are revealed within seconds')
  reveal(@Asking() caller: Caller, @Body() body: ListCall): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { seasonId } = mustBeMatchedPlay(await this.leagues.openSeason(caller.league, body.seasonId));
      return toLists({ type: 'CallInLists', data: { seasonId } });
    });
  }
}
