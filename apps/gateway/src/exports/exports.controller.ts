import { Get, Query, type StreamableFile } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { API, Feat, id, type BattleSummary, type FamedUnit, type ServiceName } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import {
  Asking,
  Caller,
  csvOf,
  Field,
  LeagueController,
  Leagues,
  ServesCsv,
  type CsvColumn,
} from '@warledger/platform';
import { membersOf } from '../leagues/member-list';
import { Upstreams } from '../proxy/upstreams';
import { battleColumns, factionColumns, forceColumns, memberColumns, playerColumns } from './columns';
import { standingColumns, unitColumns, type ListedForce, type Words } from './columns';

const PAGE = 500;

type Search = Readonly<Record<string, string | number | undefined>>;

class OneSeason {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

class AnySeason {
  @Field(Type.Optional(id('a season. Without it, all seasons count'))) season?: string;
}

class HallOfFameExport extends AnySeason {
  @Field(Type.Optional(Feat)) by?: Feat;
}

function queryOf(search: Search): string {
  const stated = Object.entries(search).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  return `?${new URLSearchParams(stated as [string, string][]).toString()}`;
}

/** Here, because a sheet needs its players' names, which no other service may keep. */
@LeagueController('exports', 'Moving in and out')
export class ExportsController {
  private readonly leagues: Leagues;

  constructor(
    ledger: Ledger,
    private readonly upstreams: Upstreams,
  ) {
    this.leagues = new Leagues(ledger);
  }

  @Get('standings')
  @ServesCsv('visitor', "Download a season's standings")
  async standings(@Asking() caller: Caller, @Query() { season }: OneSeason): Promise<StreamableFile> {
    return this.file(caller, season, 'standings', standingColumns, await this.table(caller, 'standings', season));
  }

  @Get('factions')
  @ServesCsv('visitor', "Download the factions' win rates")
  async factions(@Asking() caller: Caller, @Query() { season }: AnySeason): Promise<StreamableFile> {
    return this.file(caller, season, 'factions', factionColumns, await this.table(caller, 'factions', season));
  }

  @Get('players')
  @ServesCsv('visitor', "Download the players' records")
  async players(@Asking() caller: Caller, @Query() { season }: AnySeason): Promise<StreamableFile> {
    return this.file(caller, season, 'players', playerColumns, await this.table(caller, 'players', season));
  }

  @Get('hall-of-fame')
  @ServesCsv('visitor', 'Download the 500 most famed units')
  async hallOfFame(@Asking() caller: Caller, @Query() { season, by }: HallOfFameExport): Promise<StreamableFile> {
    const path = `cards/hall-of-fame${queryOf({ season, by, limit: PAGE })}`;
    const { units } = await this.read<{ units: FamedUnit[] }>(caller, 'crusade-progression', path);
    return this.file(caller, season, 'hall-of-fame', unitColumns, units);
  }

  @Get('members')
  @ServesCsv('visitor', 'Download the members')
  async members(@Asking() caller: Caller): Promise<StreamableFile> {
    return this.file(caller, undefined, 'members', memberColumns, await membersOf(this.upstreams, caller));
  }

  @Get('forces')
  @ServesCsv('visitor', 'Download the forces')
  async forces(@Asking() caller: Caller, @Query() { season }: AnySeason): Promise<StreamableFile> {
    const forces = await this.table<ListedForce>(caller, 'forces', season, 'roster');
    return this.file(caller, season, 'forces', forceColumns, forces);
  }

  @Get('battles')
  @ServesCsv('visitor', "Download a season's results that count, in a sheet that can be imported again")
  async battles(@Asking() caller: Caller, @Query() { season }: OneSeason): Promise<StreamableFile> {
    const { seasonId } = await this.leagues.season(caller.league, season);
    const all = await this.table<BattleSummary>(caller, 'battles', seasonId, 'battle-resolution');
    const battles = all.filter(({ status, forces }) => status !== 'voided' && forces[0]?.outcome);
    return this.file(caller, seasonId, 'battles', (words) => battleColumns(words, battles), battles);
  }

  private table<Row>(
    { principal }: Caller,
    name: string,
    season: string | undefined,
    service: ServiceName = 'scoring',
  ): Promise<Row[]> {
    return this.upstreams.ask(service, `tables/${name}${queryOf({ season })}`, { principal });
  }

  private read<Answer>({ principal, league }: Caller, service: ServiceName, path: string): Promise<Answer> {
    return this.upstreams.read(service, principal, `${API}/leagues/${league}/${path}`);
  }

  private async file<Row>(
    caller: Caller,
    seasonId: string | undefined,
    table: string,
    columns: (words: Words) => CsvColumn<Row>[],
    rows: readonly Row[],
  ): Promise<StreamableFile> {
    const [league, members] = await Promise.all([this.leagues.get(caller.league), membersOf(this.upstreams, caller)]);
    const players = new Map(members.map(({ memberId, name }) => [memberId, name]));
    const words: Words = {
      player: (memberId) => players.get(memberId),
      season: (wanted) => league.seasons.find((each) => each.seasonId === wanted)?.name,
      timeZone: league.timeZone,
    };
    return csvOf([`${league.name} ${words.season(seasonId ?? '') ?? ''}`, table], columns(words), rows);
  }
}
