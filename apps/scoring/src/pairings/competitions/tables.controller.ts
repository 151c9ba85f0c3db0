import { Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { CompetitionRow, CompetitionView } from '@warledger/contracts';
import { Asking, Caller, csvOf, LeagueController, Leagues, Replays, ServesCsv } from '@warledger/platform';
import type { CsvColumn } from '@warledger/platform';
import { Labels } from '../programme/labels';
import { pageOf } from '../programme/paging';
import { Programmes } from '../programme/programmes';
import { isUnfinished, podsIn, type Competition } from '../programme/state';
import { CompetitionsQuery, CompetitionTableQuery } from './requests';
import { championOf, tableOf, type Row } from './tables';

const Competitions = Type.Object({ seasonId: Type.String(), competitions: Type.Array(CompetitionView) });

const CompetitionTable = Type.Object({
  rows: Type.Array(CompetitionRow),
  next: Type.Optional(Type.String({ description: 'Pass it as `after` for the next page.' })),
});

const POD_COLUMNS: readonly CsvColumn<CompetitionRow>[] = [
  ['Pod', (row) => row.pod],
  ['Moves', (row) => row.move],
];

const COLUMNS: readonly CsvColumn<CompetitionRow>[] = [
  ['Rank', (row) => row.rank],
  ['Force', (row) => row.name],
  ['Faction', (row) => row.faction],
  ['Wins', (row) => row.wins],
  ['Draws', (row) => row.draws],
  ['Losses', (row) => row.losses],
  ['Points', (row) => row.points],
  ["Opponents' record", (row) => Number(row.opponentsWins.toFixed(2))],
  ['VP', (row) => row.vp],
  ['VP against', (row) => row.vpAgainst],
];

@LeagueController('competitions', 'Pairings')
export class CompetitionTablesController {
  constructor(
    private readonly leagues: Leagues,
    private readonly programmes: Programmes,
    private readonly labels: Labels,
  ) {}

  @Get()
  @Replays('visitor', "List a season's competitions, with their rounds", Competitions)
  async list(@Asking() caller: Caller, @Query() { season }: CompetitionsQuery): Promise<Static<typeof Competitions>> {
    const { seasonId } = await this.leagues.season(caller.league, season);
    const { competitions } = await this.programmes.of(caller, seasonId);
    return { seasonId, competitions: await Promise.all(competitions.map((each) => this.view(caller, each))) };
  }

  @Get(':competitionId')
  @Replays('visitor', 'Show a competition', CompetitionView)
  async show(@Asking() caller: Caller, @Param('competitionId') competitionId: string): Promise<CompetitionView> {
    return this.view(caller, await this.programmes.competition(caller, competitionId));
  }

  @Get(':competitionId/table')
  @Replays('visitor', "Show a competition's table, its pods' tables or its ladder", CompetitionTable)
  async table(
    @Asking() caller: Caller,
    @Param('competitionId') competitionId: string,
    @Query() query: CompetitionTableQuery,
  ): Promise<Static<typeof CompetitionTable>> {
    const rows = tableOf(await this.programmes.competition(caller, competitionId));
    const { page, next } = pageOf(rows, ({ forceId }) => forceId, query);
    return { rows: await this.labelled(caller, page), next };
  }

  @Get(':competitionId/table.csv')
  @ServesCsv('visitor', "Download a competition's table")
  async csv(@Asking() caller: Caller, @Param('competitionId') competitionId: string): Promise<StreamableFile> {
    const competition = await this.programmes.competition(caller, competitionId);
    const { name, format } = competition.terms;
    const columns = format === 'pods' ? [...COLUMNS, ...POD_COLUMNS] : COLUMNS;
    return csvOf([name, 'table'], columns, await this.labelled(caller, tableOf(competition)));
  }

  private async labelled(caller: Caller, rows: readonly Row[]): Promise<CompetitionRow[]> {
    const forceIds = rows.map(({ forceId }) => forceId);
    const label = await this.labels.of(caller, forceIds);
    return rows.map((row) => ({ ...label(row.forceId), ...row }));
  }

  private async view(caller: Caller, competition: Competition): Promise<CompetitionView> {
    const { competitionId, seasonId, terms, entrants, open, rounds } = competition;
    const champion = championOf(competition);
    return {
      competitionId,
      seasonId,
      ...terms,
      open,
      entrants: entrants.length,
      pods: terms.format === 'pods' ? podsIn(competition).length : undefined,
      rounds: rounds.map(({ fixtures, ...round }) => ({
        ...round,
        fixtures: fixtures.length,
        unfinished: fixtures.filter(isUnfinished).length,
      })),
      champion: champion === undefined ? undefined : (await this.labels.of(caller, [champion]))(champion),
    };
  }
}
