import { Body, Get, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Name, SeasonKind, time } from '@warledger/contracts';
import {
  Asking,
  Caller,
  Commands,
  Creates,
  Field,
  LeagueController,
  Leagues,
  Reads,
  type Receipt,
} from '@warledger/platform';
import { toLeague } from '../league.decider';

class NewSeason {
  @Field(Name) name!: string;
  @Field(Type.Optional(SeasonKind)) kind?: SeasonKind;
}

export const Season = Type.Object(
  { seasonId: Type.String(), name: Type.String(), kind: SeasonKind, openedAt: time('When it began.') },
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
  open(@Asking() caller: Caller, @Body() { name, kind = 'crusade' }: NewSeason): Promise<Receipt> {
    const data = { seasonId: caller.newId('season'), name, kind };
    return this.commands.run(caller, () => toLeague(caller.league, { type: 'OpenSeason', data }), data.seasonId);
  }

  @Get()
  @Reads('visitor', 'List the seasons, the current one first', Seasons)
  async list(@Asking() caller: Caller): Promise<Static<typeof Seasons>> {
    return { seasons: [...(await this.leagues.get(caller.league)).seasons] };
  }
}
