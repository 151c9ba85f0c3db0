import { Body, Delete, Get, Param, Post, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, Name, SeasonKind, time } from '@warledger/contracts';
import { Ledger, Refusal, type Order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Creates, csvOf, Field, forceFacts, found } from '@warledger/platform';
import { LeagueController, Leagues, Replays, ServesCsv, type Receipt } from '@warledger/platform';
import { ForceLabels } from '../standings/force-labels';
import { awardsDecider, toAwards } from './awards.decider';
import { closings } from './closings';

class NewAward {
  @Field(Name) title!: string;
  @Field(id('the force that wins it')) forceId!: string;
}

const Award = Type.Object(
  {
    awardId: id('the award'),
    title: Type.String(),
    forceId: id('the force that holds it'),
    name: Type.String(),
    faction: Type.String(),
    memberId: id('its player'),
  },
  { title: 'Award' },
);

const SeasonResults = Type.Object(
  {
    seasonId: id('the season'),
    name: Type.String(),
    kind: SeasonKind,
    openedAt: time('When it began.'),
    closedAt: Type.Optional(time('When it closed. Until then its results are provisional.')),
    awards: Type.Array(Award, { description: 'In the order that they were given.' }),
  },
  { title: 'SeasonResults', description: 'Whether a season is final, and its awards. Its table is `standings`.' },
);
type SeasonResults = Static<typeof SeasonResults>;

@LeagueController('season-results/:seasonId', 'Seasons')
export class SeasonResultsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly labels: ForceLabels,
  ) {}

  @Get()
  @Replays('visitor', "Show a season's results", SeasonResults)
  async show(@Asking() caller: Caller, @Param('seasonId') seasonId: string): Promise<SeasonResults> {
    const { league } = caller;
    const { asOf } = caller.principal;
    const { name, kind, openedAt } = await this.leagues.season(league, seasonId);
    const where = { seasonId, ...(asOf && { position: { $lte: asOf.league ?? 0 } }) };
    const [latest] = await this.ledger.read(closings).find(league, { where, sort: { position: -1 }, limit: 1 });
    const { state } = await this.ledger.stateOf(awardsDecider, league, seasonId, caller.asOf);
    const given = state.map(({ awardId, title, forceId }) => ({ awardId, title, forceId }));
    const awards = await this.labels.addTo(league, given, asOf && (asOf.roster ?? 0));
    return { seasonId, name, kind, openedAt, closedAt: latest?.closedAt, awards };
  }

  @Get('awards/export')
  @ServesCsv('visitor', "Download a season's awards")
  async export(@Asking() caller: Caller, @Param('seasonId') seasonId: string): Promise<StreamableFile> {
    const { name, awards } = await this.show(caller, seasonId);
    return csvOf(
      [name, 'awards'],
      [
        ['Award', (row) => row.title],
        ['Force', (row) => row.name],
        ['Faction', (row) => row.faction],
      ],
      awards,
    );
  }

  @Post('awards')
  @Creates('organiser', 'Give a force an award, before or after its season closes')
  give(@Asking() caller: Caller, @Param('seasonId') seasonId: string, @Body() body: NewAward): Promise<Receipt> {
    const data = { seasonId, awardId: caller.newId('award'), title: body.title.trim(), forceId: body.forceId };
    const giving = async (): Promise<Order> => {
      const season = await this.leagues.season(caller.league, seasonId);
      const force = found(await this.ledger.read(forceFacts).get(caller.league, body.forceId), 'force');
      if (force.seasonId !== seasonId) throw new Refusal('not-in-season', `${force.name} is not in ${season.name}.`);
      return toAwards({ type: 'GiveAward', data });
    };
    return this.commands.run(caller, giving, data.awardId);
  }

  @Delete('awards/:awardId')
  @Changes('organiser', 'Withdraw an award')
  withdraw(
    @Asking() caller: Caller,
    @Param('seasonId') seasonId: string,
    @Param('awardId') awardId: string,
  ): Promise<Receipt> {
    return this.commands.run(caller, () => toAwards({ type: 'WithdrawAward', data: { seasonId, awardId } }), awardId);
  }
}
