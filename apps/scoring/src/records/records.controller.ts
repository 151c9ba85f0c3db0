import { Get, Param, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { FactionRecord, ForceSeason, id, PlayerRecord, type Standing } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Allow, Asking, Caller, Field, found, InternalController, LeagueController } from '@warledger/platform';
import { memberFacts, PageSize, Replays } from '@warledger/platform';
import { SeasonChoice, Tables } from '../standings/tables';
import { factionRecords, playerRecord, playerRecords, Records } from './records';

class RecordsScope {
  @Field(Type.Optional(id('a season. Without it, all seasons count'))) season?: string;
}

class RecordsPage extends RecordsScope {
  @Field(Type.Optional(Type.Integer({ minimum: 1, description: 'The `next` of the page before.' }))) after?: number;
  @Field(PageSize) limit?: number;
}

const next = Type.Optional(Type.Integer({ description: 'Pass it as `after` for the next page.' }));
const Factions = Type.Object({ factions: Type.Array(FactionRecord), next });
const Players = Type.Object({ players: Type.Array(PlayerRecord), next });
const Career = Type.Object(
  { record: PlayerRecord, forces: Type.Array(ForceSeason, { description: 'The latest season first.' }) },
  { title: 'Career' },
);

function pageOf<Row>(rows: readonly Row[], { after = 0, limit = 100 }: RecordsPage): [Row[], number | undefined] {
  return [rows.slice(after, after + limit), after + limit < rows.length ? after + limit : undefined];
}

@LeagueController('records', 'Records')
export class RecordsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly records: Records,
  ) {}

  @Get('factions')
  @Replays('visitor', "List the factions' win rates, the best first", Factions)
  async factions(@Asking() caller: Caller, @Query() query: RecordsPage): Promise<Static<typeof Factions>> {
    const [factions, next] = pageOf(factionRecords(await this.records.forces(caller, query.season)), query);
    return { factions, next };
  }

  @Get('players')
  @Replays('visitor', "List the players' records, the most wins first", Players)
  async players(@Asking() caller: Caller, @Query() query: RecordsPage): Promise<Static<typeof Players>> {
    const [players, next] = pageOf(playerRecords(await this.records.forces(caller, query.season)), query);
    return { players, next };
  }

  @Get('players/:memberId')
  @Replays('visitor', "Show a player's record across seasons", Career)
  async career(@Asking() caller: Caller, @Param('memberId') memberId: string): Promise<Static<typeof Career>> {
    found(await this.ledger.read(memberFacts).get(caller.league, memberId), 'member');
    const forces = (await this.records.forces(caller)).filter((force) => force.memberId === memberId);
    return { record: playerRecord(memberId, forces), forces };
  }
}

/** For the gateway's exports. Read in pages, a table could move between them. */
@InternalController('tables')
export class WholeTablesController {
  constructor(
    private readonly tables: Tables,
    private readonly records: Records,
  ) {}

  @Get('standings')
  @Allow('gateway', true)
  async standings(@Asking() caller: Caller, @Query() { season }: SeasonChoice): Promise<Standing[]> {
    const { table } = (await this.tables.open(caller, season)).book;
    return this.tables.standings(caller, table, table.rows());
  }

  @Get('factions')
  @Allow('gateway', true)
  async factions(@Asking() caller: Caller, @Query() { season }: RecordsScope): Promise<FactionRecord[]> {
    return factionRecords(await this.records.forces(caller, season));
  }

  @Get('players')
  @Allow('gateway', true)
  async players(@Asking() caller: Caller, @Query() { season }: RecordsScope): Promise<PlayerRecord[]> {
    return playerRecords(await this.records.forces(caller, season));
  }
}
