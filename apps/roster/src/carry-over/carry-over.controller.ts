import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, Name } from '@warledger/contracts';
import { Asking, Caller, Changes, Commands, Creates, Field, found, LeagueController } from '@warledger/platform';
import { Leagues, Reads, type Receipt } from '@warledger/platform';
import { flag } from '@warledger/rules';
import { ForceSummary, summaryOf } from '../forces/force-views';
import { Forces } from '../forces/forces';
import { CarryOvers, type Crossing } from './carry-overs';

const LaterSeason = Type.Optional(id('the later season. The current one, unless stated'));

class CandidateQuery {
  @Field(LaterSeason) season?: string;
}

class Destination {
  @Field(LaterSeason) seasonId?: string;
  @Field(flag('Keep only the name, faction and player.')) afresh?: boolean;
}

class ForceCarryOver extends Destination {
  @Field(Type.Optional(Name)) name?: string;
}

class SeasonCarryOver extends Destination {
  @Field(id('the closed season')) fromSeasonId!: string;
}

const Candidates = Type.Object({ forces: Type.Array(ForceSummary) });

const CrossingReport = Type.Object(
  {
    carried: Type.Integer({ description: 'How many forces went on.' }),
    already: Type.Integer({ description: 'How many had gone on before.' }),
    skipped: Type.Array(
      Type.Object({ forceId: id('the force'), name: Type.String(), code: Type.String(), detail: Type.String() }),
      { description: 'Those that could not, and why.' },
    ),
  },
  { title: 'CarryOverReport' },
);

@LeagueController('forces', 'Seasons')
export class CarryOverController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly forces: Forces,
    private readonly carryOvers: CarryOvers,
  ) {}

  @Get('carry-over')
  @Reads('player', "List the caller's forces of closed seasons that could go on to this one", Candidates)
  async candidates(@Asking() caller: Caller, @Query() { season }: CandidateQuery): Promise<Static<typeof Candidates>> {
    const to = await this.leagues.season(caller.league, season);
    const forces = await this.carryOvers.candidates(caller.league, found(caller.memberId, 'member'), to);
    return { forces: forces.map(summaryOf) };
  }

  @Post('carry-over')
  @Changes('organiser', 'Take every force of a closed season on to a later one', CrossingReport)
  async all(@Asking() caller: Caller, @Body() { fromSeasonId, seasonId, afresh }: SeasonCarryOver): Promise<Crossing> {
    return this.carryOvers.all(caller, await this.carryOvers.passage(caller.league, fromSeasonId, seasonId, afresh));
  }

  @Post(':forceId/carry-over')
  @Creates('player', 'Take a force of a closed season on to a later one, as a new force')
  async one(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() body: ForceCarryOver,
  ): Promise<Receipt> {
    const { league } = caller;
    const force = await this.forces.get(caller, forceId);
    const name = body.name?.trim() ?? force.name;
    return this.carryOvers.inTurn(league, { ...force, name }, () =>
      this.commands.run(caller, async () => {
        caller.mustControl(force);
        const passage = await this.carryOvers.passage(league, force.seasonId, body.seasonId, body.afresh);
        return this.carryOvers.order(league, force, passage, name);
      }),
    );
  }
}
