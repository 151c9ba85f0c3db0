import { Body, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Name, SeasonKind, time } from '@warledger/contracts';
import type { Order } from '@warledger/ledger';
import {
  accepted,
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
import { label, refuse, type Refused } from '@warledger/rules';
import { listPacks } from '@warledger/rules/packs';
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

function checkMissionPack(wanted: string): Refused | undefined {
  const known = listPacks().some(({ id, kind }) => kind === 'missions' && id === wanted);
  return known ? undefined : refuse('unknown-mission-pack', `There is no mission pack with the id ${wanted}.`);
}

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
    const opening = (): Order => {
      accepted(missionPack && checkMissionPack(missionPack));
      return toLeague(caller.league, { type: 'OpenSeason', data });
    };
    return this.commands.run(caller, opening, data.seasonId);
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
