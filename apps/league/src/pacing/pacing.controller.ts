import { Body, Get, Param, Put } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, Pacing } from '@warledger/contracts';
import { Ledger, order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Field, LeagueController, Leagues, Replays } from '@warledger/platform';
import type { Receipt } from '@warledger/platform';
import { pacingDecider } from './pacing.decider';

const fields = Pacing.properties;

class NewPacing implements Pacing {
  @Field(fields.startsOn) startsOn!: string;
  @Field(fields.period) period!: Pacing['period'];
  @Field(fields.gamesPerPeriod) gamesPerPeriod?: number;
  @Field(fields.lateJoiners) lateJoiners?: Pacing['lateJoiners'];
  @Field(fields.maxGap) maxGap?: number;
  @Field(fields.forcesPerPlayer) forcesPerPlayer?: number;
  @Field(fields.leaveRp) leaveRp?: number;
}

const SeasonPacing = Type.Object(
  { seasonId: id('the season'), pacing: Type.Optional(Pacing) },
  { title: 'SeasonPacing', description: '`pacing` is absent until an organiser sets it.' },
);

@LeagueController('pacing/:seasonId', 'Pacing')
export class PacingController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  @Replays('visitor', "Show a season's pacing", SeasonPacing)
  async show(@Asking() caller: Caller, @Param('seasonId') seasonId: string): Promise<Static<typeof SeasonPacing>> {
    await this.leagues.season(caller.league, seasonId);
    const { state } = await this.ledger.stateOf(pacingDecider, caller.league, seasonId, caller.asOf);
    return { seasonId, pacing: state };
  }

  @Put()
  @Changes('organiser', "Set a season's pacing, in full")
  set(@Asking() caller: Caller, @Param('seasonId') seasonId: string, @Body() pacing: NewPacing): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { kind } = await this.leagues.openSeason(caller.league, seasonId);
      const input = { type: 'SetPacing', data: { seasonId, pacing, kind } } as const;
      return order(pacingDecider, { id: seasonId, rules: undefined, input });
    });
  }
}
