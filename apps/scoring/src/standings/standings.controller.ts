import { Get, Param, Query } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, forceFacts, found, LeagueController } from '@warledger/platform';
import { Leagues, PageSize, Replays } from '@warledger/platform';
import type { RankedRow } from '@warledger/rules';
import { explain, raceOf } from './explain';
import { ForceLabels } from './force-labels';
import { seasonOpenings, type ForceLabel } from './projections';
import { SeasonBooks } from './season-books';
import { Race, StandingExplanation, Standings } from './standings.views';

const PAGE = 100;
const RACERS = 8;

class SeasonChoice {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

class StandingsQuery extends SeasonChoice {
  @Field(Type.Optional(id('the last force of the page before'))) after?: string;
  @Field(PageSize) limit?: number;
}

class RaceQuery extends SeasonChoice {
  @Field(Type.Optional(Type.Integer({ minimum: 1, maximum: 20, description: 'How many forces.' }))) limit?: number;
}

function placeOf(rows: readonly RankedRow[], forceId: string): { row: RankedRow; index: number } {
  const index = rows.findIndex((row) => row.forceId === forceId);
  return { row: found(rows[index], 'force'), index };
}

@LeagueController('standings', 'Standings')
export class StandingsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly books: SeasonBooks,
    private readonly labels: ForceLabels,
  ) {}

  @Get()
  @Replays('visitor', "Show a season's standings", Standings)
  async list(@Asking() caller: Caller, @Query() { season, after, limit = PAGE }: StandingsQuery): Promise<Standings> {
    const seasonId = await this.seasonFor(caller, season);
    const rows = (await this.books.open(caller.league, seasonId, caller.asOf)).table.rows();
    const start = after === undefined ? 0 : placeOf(rows, after).index + 1;
    const page = rows.slice(start, start + limit);
    const next = start + limit < rows.length ? page.at(-1)?.forceId : undefined;
    return { seasonId, total: rows.length, standings: await this.labelled(caller, page), next };
  }

  @Get('race')
  @Replays('visitor', "Chart the leading forces' campaign points over time", Race)
  async race(@Asking() caller: Caller, @Query() { season, limit = RACERS }: RaceQuery): Promise<Race> {
    const seasonId = await this.seasonFor(caller, season);
    const { table } = await this.books.open(caller.league, seasonId, caller.asOf);
    const leaders = table.rows().slice(0, limit);
    const forces = leaders.map(({ forceId, rank }) => ({ forceId, rank, points: raceOf(table.gamesOf(forceId)) }));
    return { seasonId, forces: await this.labelled(caller, forces) };
  }

  @Get(':forceId')
  @Replays('visitor', "Explain a force's row of the standings", StandingExplanation)
  async explain(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<StandingExplanation> {
    const { seasonId } = found(await this.ledger.read(forceFacts).get(caller.league, forceId), 'force');
    const book = await this.books.open(caller.league, seasonId, caller.asOf);
    const { row } = placeOf(book.table.rows(), forceId);
    const lines = explain(book, forceId);
    const [standing] = await this.labelled(caller, [row]);
    return { seasonId, standing: found(standing, 'force'), lines };
  }

  /** The season named, or else the one that was current at the moment asked for. */
  private async seasonFor({ league, principal: { asOf } }: Caller, named: string | undefined): Promise<string> {
    if (named !== undefined || !asOf) return (await this.leagues.season(league, named)).seasonId;
    const where = { position: { $lte: asOf.league ?? 0 } };
    const [latest] = await this.ledger.read(seasonOpenings).find(league, { where, sort: { position: -1 }, limit: 1 });
    return found(latest, 'season').seasonId;
  }

  private labelled<Row extends { forceId: string }>(caller: Caller, rows: Row[]): Promise<(Row & ForceLabel)[]> {
    const { asOf } = caller.principal;
    return this.labels.addTo(caller.league, rows, asOf && (asOf.roster ?? 0));
  }
}
