import { Body, HttpCode, Post } from '@nestjs/common';
import { battleEvents, type EventData, type StandingChange, type StandingsPreview } from '@warledger/contracts';
import { canonicalJson, Ledger } from '@warledger/ledger';
import { Allow, Asking, Caller, Field, InternalController, Leagues } from '@warledger/platform';
import type { RankedRow, SeasonTable } from '@warledger/rules';
import { scoreBattle, standingAfter } from '../results/reaction';
import type { Result } from '../results/result.decider';
import { ForceLabels } from '../standings/force-labels';
import { SeasonBooks } from '../standings/season-books';

class RulingToScore {
  @Field(battleEvents.RulingMade.schema) ruling!: EventData<'RulingMade'>;
}

const figuresOf = ({ forceId, record, opponentsRecord, ...figures }: RankedRow): StandingChange['after'] => figures;

function changedRows(today: SeasonTable, ruled: SeasonTable): Omit<StandingChange, 'name'>[] {
  const rows = new Map(today.rows().map((row) => [row.forceId, figuresOf(row)]));
  return ruled.rows().flatMap((row) => {
    const { forceId } = row;
    const [before, after] = [rows.get(forceId), figuresOf(row)];
    return before && canonicalJson(before) !== canonicalJson(after) ? [{ forceId, before, after }] : [];
  });
}

@InternalController('ruling-preview')
export class RulingPreviewController {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly books: SeasonBooks,
    private readonly labels: ForceLabels,
  ) {}

  /** Only this battle's result is pinned: on a busy night, pinning the season would let no ruling through. */
  @Post()
  @HttpCode(200)
  @Allow('gateway')
  async preview(@Asking() { league }: Caller, @Body() { ruling }: RulingToScore): Promise<StandingsPreview> {
    const { rulebooks } = await this.leagues.rules(league);
    const sender = { league, actor: { accountId: null }, key: 'preview' };
    const order = scoreBattle(rulebooks, standingAfter(ruling));
    const { commit, before, after } = await this.ledger.preview<Result>({ ...order, ...sender });
    const pins = { [`scoring/${commit.stream}`]: before.position };
    if (after.seasonId === undefined) return { standings: [], pins };

    const { table } = await this.books.open(league, after.seasonId);
    const ruled = table.copy();
    ruled.set(ruling.battleId, after.score);
    const rows = await this.labels.addTo(league, changedRows(table, ruled));
    return { standings: rows.map(({ faction, memberId, attendance, ...change }) => change), pins };
  }
}
