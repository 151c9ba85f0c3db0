import { Injectable } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id, type Standing } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Field, found, Leagues, type Caller } from '@warledger/platform';
import { tellEdge, type RankedRow, type SeasonTable } from '@warledger/rules';
import { LRUCache } from 'lru-cache';
import { ForceLabels } from './force-labels';
import { seasonOpenings, type ForceLabel } from './projections';
import type { SeasonBook } from './season-book';
import { SeasonBooks } from './season-books';
import type { Standings } from './standings.views';

export class SeasonChoice {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

interface Page {
  readonly position: number;
  readonly labels: object;
  readonly page: Standings;
}

interface PageChoice {
  readonly season?: string;
  readonly after?: string;
  readonly limit: number;
}

const CACHED_ROWS = 10_000;

export function placeOf(rows: readonly RankedRow[], forceId: string): { row: RankedRow; index: number } {
  const index = rows.findIndex((row) => row.forceId === forceId);
  return { row: found(rows[index], 'force'), index };
}

/** Tables as a caller sees them: at the moment that they asked for, and with the names of that moment. */
@Injectable()
export class Tables {
  private readonly pages = new LRUCache<string, Page>({
    maxSize: CACHED_ROWS,
    sizeCalculation: ({ page }) => page.standings.length + 1,
  });

  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly books: SeasonBooks,
    private readonly labels: ForceLabels,
  ) {}

  async open(caller: Caller, season: string | undefined): Promise<{ seasonId: string; book: SeasonBook }> {
    const seasonId = await this.seasonFor(caller, season);
    return { seasonId, book: await this.books.open(caller.league, seasonId, caller.asOf) };
  }

  labelled<Row extends { forceId: string }>(caller: Caller, rows: readonly Row[]): Promise<(Row & ForceLabel)[]> {
    const { asOf } = caller.principal;
    return this.labels.addTo(caller.league, rows, asOf && (asOf.roster ?? 0));
  }

  async names(caller: Caller, forces: readonly { forceId: string }[]): Promise<Map<string, string>> {
    return new Map((await this.labelled(caller, forces)).map(({ forceId, name }) => [forceId, name]));
  }

  /** Rows of the table, each with what puts it above the next. */
  async standings(caller: Caller, table: SeasonTable, rows: readonly RankedRow[]): Promise<Standing[]> {
    const edges = rows.map(({ forceId }) => table.edgeOf(forceId));
    const labelled = await this.labelled(caller, rows);
    const names = await this.names(
      caller,
      edges.flatMap((edge) => edge ?? []),
    );
    return labelled.map((row, index) => {
      const edge = edges[index];
      return edge ? { ...row, above: { ...edge, because: tellEdge(edge, names.get(edge.forceId) ?? '') } } : row;
    });
  }

  /** A page of the standings. Today's is worked out once, for all who ask before it changes. */
  async page(caller: Caller, { season, after, limit }: PageChoice): Promise<Standings> {
    const labels = await this.labels.stamp(caller.league);
    const { seasonId, book } = await this.open(caller, season);
    const [key, { position, table }] = [`${caller.league}/${seasonId}/${limit}/${after ?? ''}`, book];
    const known = caller.principal.asOf ? undefined : this.pages.get(key);
    if (known?.position === position && known.labels === labels) return known.page;

    const [rows, tieBreaks] = [table.rows(), [...table.ranking.tieBreaks]];
    const start = after === undefined ? 0 : placeOf(rows, after).index + 1;
    const shown = rows.slice(start, start + limit);
    const next = start + limit < rows.length ? shown.at(-1)?.forceId : undefined;
    const standings = await this.standings(caller, table, shown);
    const page = { seasonId, tieBreaks, total: rows.length, standings, next };
    if (!caller.principal.asOf) this.pages.set(key, { position, labels, page });
    return page;
  }

  /** The season named, or else the one that was current at the moment asked for. */
  private async seasonFor({ league, principal: { asOf } }: Caller, named: string | undefined): Promise<string> {
    if (named !== undefined || !asOf) return (await this.leagues.season(league, named)).seasonId;
    const where = { position: { $lte: asOf.league ?? 0 } };
    const [latest] = await this.ledger.read(seasonOpenings).find(league, { where, sort: { position: -1 }, limit: 1 });
    return found(latest, 'season').seasonId;
  }
}
