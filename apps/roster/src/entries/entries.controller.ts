import { Body, Get, Param, Post, Put, Query, type StreamableFile } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import {
  accepted,
  Asking,
  Caller,
  Changes,
  Commands,
  csvOf,
  Field,
  found,
  LeagueController,
} from '@warledger/platform';
import { Leagues, PageSize, Reads, Replays, ServesCsv, TakesFile, type Receipt } from '@warledger/platform';
import { After } from '../paging';
import { Entries, type EntrySearch } from './entries';
import { Entry, EntryPage, EntryStatus, ListPreview } from './entry-views';
import { toLists } from './lists.decider';
import { sealList, sealRemarks } from './sealing';
import { EntrySeason } from './terms.controller';

const A_LIST = 'An army list in any format that Warledger reads, as a file or as pasted text.';

class EntryQuery extends EntrySeason implements EntrySearch {
  @Field(Type.Optional(id('a player'))) member?: string;
  @Field(Type.Optional(EntryStatus)) status?: EntryStatus;
  @Field(After) after?: number;
  @Field(PageSize) limit?: number;
}

@LeagueController('entries', 'Entries')
export class EntriesController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly entries: Entries,
  ) {}

  @Get()
  @Replays('visitor', "List a matched-play season's entrants, with the lists that the caller may read", EntryPage)
  list(@Asking() caller: Caller, @Query() query: EntryQuery): Promise<EntryPage> {
    return this.entries.search(caller, query);
  }

  @Get('export')
  @ServesCsv('visitor', "Download a season's entrants and how their lists stand")
  async export(@Asking() caller: Caller, @Query() { season }: EntrySeason): Promise<StreamableFile> {
    const rows: (Omit<Entry, 'list'> & { detachment?: string; points?: number })[] = [];
    for (let after: number | undefined = 0; after !== undefined;) {
      const { entries, next }: EntryPage = await this.entries.search(caller, { season, after });
      rows.push(...entries.map(({ list, ...row }) => ({ ...row, detachment: list?.detachment, points: list?.points })));
      after = next;
    }
    return csvOf(
      [(await this.leagues.season(caller.league, season)).name, 'entries'],
      [
        ['Entrant', (row) => row.name],
        ['Faction', (row) => row.faction],
        ['List', (row) => row.status],
        ['Late', (row) => (row.late ? 'yes' : 'no')],
        ['Detachment', (row) => row.detachment],
        ['Points', (row) => row.points],
      ],
      rows,
    );
  }

  @Get(':forceId')
  @Replays('visitor', 'Show an entrant, with its list if the caller may read it', Entry)
  async show(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<Entry> {
    const force = await this.entries.entrant(caller, forceId);
    const lists = await this.entries.lists(caller, force.seasonId);
    return found((await this.entries.show(caller, force.seasonId, lists, [force]))[0], 'force');
  }

  @Post(':forceId/list/preview')
  @TakesFile(A_LIST)
  @Reads('player', 'Show a list as it would be submitted. Nothing is written', ListPreview)
  async preview(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() file: Buffer | undefined,
  ): Promise<ListPreview> {
    return this.entries.read(caller, await this.entries.entrant(caller, forceId), file);
  }

  @Put(':forceId/list')
  @TakesFile(A_LIST)
  @Changes('player', 'Submit a sealed list, in place of any earlier one')
  submit(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() file: Buffer | undefined,
  ): Promise<Receipt> {
    return this.commands.run(
      caller,
      async () => {
        const force = await this.entries.entrant(caller, forceId);
        const { seasonId } = await this.leagues.openSeason(caller.league, force.seasonId);
        const { list, warnings, refusal } = await this.entries.read(caller, force, file);
        accepted(refusal && { refused: refusal });
        // Sealed even when there are none, so that the log does not tell which lists have warnings.
        const [sealed, remarks] = [sealList(list), sealRemarks(warnings)];
        const data = { seasonId, forceId, listDigest: sealed.digest, warningsDigest: remarks.digest };
        return toLists({ type: 'SubmitList', data }, [sealed, remarks]);
      },
      forceId,
    );
  }
}
