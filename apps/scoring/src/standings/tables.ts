import { Injectable } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id, type Standing } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Field, found, Leagues, type Caller } from '@warledger/platform';
import { tellEdge, type RankedRow, type SeasonTable } from '@warledger/rules';
import { ForceLabels } from './force-labels';
import { seasonOpenings, type ForceLabel } from './projections';
import type { SeasonBook } from './season-book';
import { SeasonBooks } from './season-books';

export class SeasonChoice {
  @Field(Type.Optional(id('the season. The current one, unless stated'))) season?: string;
}

/** Tables as a caller sees them: at the moment that they asked for, and with the names of that moment. */
@Injectable()
export class Tables {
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

  /** The season named, or else the one that was current at the moment asked for. */
  private async seasonFor({ league, principal: { asOf } }: Caller, named: string | undefined): Promise<string> {
    if (named !== undefined || !asOf) return (await this.leagues.season(league, named)).seasonId;
    const where = { position: { $lte: asOf.league ?? 0 } };
    const [latest] = await this.ledger.read(seasonOpenings).find(league, { where, sort: { position: -1 }, limit: 1 });
    return found(latest, 'season').seasonId;
  }
}
