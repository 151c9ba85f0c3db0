import { Body, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Name, SeasonKind, time } from '@warledger/contracts';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Creates,
  Field,
  LeagueController,
  Leagues,
  Reads,
  type Receipt,
} from '@warledger/platform';
import { label } from '@warledger/rules';
import { toLeague } from '../league.decider';

const MissionPack = Type.Optional(label('The id of the mission pack that its scorecards use.'));

class NewSeason {
  @Field(Name) name!: string;
  @Field(Type.Optional(SeasonKind)) kind?: SeasonKind;
  @Field(MissionPack) missionPack?: string;
}

export const Season = Type.Object(
  {
    seasonId: Type.String(),
    name: Type.String(),
    kind: SeasonKind,
    missionPack: MissionPack,
    openedAt: time('When it began.'),
    closedAt: Type.Optional(time('When it closed, if it is closed.')),
  },
  { title: 'Season' },
);

const Seasons = Type.Object({ seasons: Type.Array(Season) });

@LeagueController('seasons', 'Seasons')
export class SeasonsController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
  ) {}

  @Post()
  @Creates('organiser', 'Open a season, which becomes the current one. Earlier ones go on')
  open(@Asking() caller: Caller, @Body() { name, kind = 'crusade', missionPack }: NewSeason): Promise<Receipt> {
    const data = { seasonId: caller.newId('season'), name, kind, ...(missionPack && { missionPack }) };
    return this.commands.run(caller, () => toLeague(caller.league, { type: 'OpenSeason', data }), data.seasonId);
  }

  @Post(':seasonId/close')
  @Changes('organiser', 'Close a season: settle its pending results, and freeze its standings')
  close(@Asking() caller: Caller, @Param('seasonId') seasonId: string): Promise<Receipt> {
    return this.commands.run(
      caller,
      () => toLeague(caller.league, { type: 'CloseSeason', data: { seasonId } }),
      seasonId,
    );
  }

  @Post(':seasonId/reopen')
  @Changes('organiser', 'Reopen a closed season, for a ruling or further play')
  reopen(@Asking() caller: Caller, @Param('seasonId') seasonId: string): Promise<Receipt> {
    return this.commands.run(
      caller,
      () => toLeague(caller.league, { type: 'ReopenSeason', data: { seasonId } }),
      seasonId,
    );
  }

  @Get()
  @Reads('visitor', 'List the seasons, the current one first', Seasons)
  async list(@Asking() caller: Caller): Promise<Static<typeof Seasons>> {
    return { seasons: [...(await this.leagues.get(caller.league)).seasons] };
  }
}
