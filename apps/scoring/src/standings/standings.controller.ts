import { Get, Param, Query } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, Field, forceFacts, found, LeagueController } from '@warledger/platform';
import { PageSize, Replays } from '@warledger/platform';
import { explain, raceOf, type BareLine } from './explain';
import { Race, StandingExplanation, Standings, type StandingLine, type StandingLines } from './standings.views';
import { placeOf, SeasonChoice, Tables } from './tables';

const PAGE = 100;
const RACERS = 8;

class StandingsQuery extends SeasonChoice {
  @Field(Type.Optional(id('the last force of the page before'))) after?: string;
  @Field(PageSize) limit?: number;
}

class RaceQuery extends SeasonChoice {
  @Field(Type.Optional(Type.Integer({ minimum: 1, maximum: 20, description: 'How many forces.' }))) limit?: number;
}

@LeagueController('standings', 'Standings')
export class StandingsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly tables: Tables,
  ) {}

  @Get()
  @Replays('visitor', "Show a season's standings", Standings)
  list(@Asking() caller: Caller, @Query() { season, after, limit = PAGE }: StandingsQuery): Promise<Standings> {
    return this.tables.page(caller, { season, after, limit });
  }

  @Get('race')
  @Replays('visitor', "Chart the leading forces' campaign points over time", Race)
  async race(@Asking() caller: Caller, @Query() { season, limit = RACERS }: RaceQuery): Promise<Race> {
    const { seasonId, book } = await this.tables.open(caller, season);
    const { table } = book;
    const leaders = table.rows().slice(0, limit);
    const forces = leaders.map(({ forceId, rank }) => {
      const adjustments = [...book.adjustments.values()].filter((each) => each.forceId === forceId);
      return { forceId, rank, points: raceOf(table.gamesOf(forceId), adjustments) };
    });
    return { seasonId, forces: await this.tables.labelled(caller, forces) };
  }

  @Get(':forceId')
  @Replays('visitor', "Explain a force's row of the standings", StandingExplanation)
  async explain(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<StandingExplanation> {
    const { seasonId } = found(await this.ledger.read(forceFacts).get(caller.league, forceId), 'force');
    const { book } = await this.tables.open(caller, seasonId);
    const { row } = placeOf(book.table.rows(), forceId);
    const bare = explain(book, forceId);
    const [standing] = await this.tables.standings(caller, book.table, [row]);
    return { seasonId, standing: found(standing, 'force'), lines: await this.withSubjects(caller, bare) };
  }

  private async withSubjects(caller: Caller, bare: Record<keyof StandingLines, BareLine[]>): Promise<StandingLines> {
    const all = Object.values(bare).flat();
    const digests = all.flatMap(({ reasonDigest }) => reasonDigest ?? []);
    const opponents = all.flatMap(({ forceId }) => (forceId ? { forceId } : []));
    const [reasons, names] = await Promise.all([
      this.ledger.vault.getMany(caller.league, digests),
      this.tables.names(caller, opponents),
    ]);
    const worded = ({ reasonDigest = '', ...line }: BareLine): StandingLine => ({
      ...line,
      subject: reasons.get(reasonDigest)?.text ?? names.get(line.forceId ?? ''),
    });
    const figures = Object.entries(bare).map(([figure, lines]) => [figure, lines.map(worded)]);
    return Object.fromEntries(figures) as StandingLines;
  }
}
