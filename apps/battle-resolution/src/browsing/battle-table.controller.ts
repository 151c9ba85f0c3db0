import { Get, Query } from '@nestjs/common';
import { id, type BattleSummary } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Allow, Asking, Caller, Field, InternalController } from '@warledger/platform';
import { battleList } from './battle-list';
import { forcesIn } from './forces-in';
import { summaryOf } from './views';

class BattleTableScope {
  @Field(id('a season')) season!: string;
}

/** A season's battles at once, in order of play, for the gateway's export. */
@InternalController('tables')
export class BattleTableController {
  constructor(private readonly ledger: Ledger) {}

  @Get('battles')
  @Allow('gateway', true)
  async battles(@Asking() { league, asOf }: Caller, @Query() { season }: BattleTableScope): Promise<BattleSummary[]> {
    const rows = await this.ledger.read(battleList).matching(league, { seasonId: season }, asOf);
    const forces = await forcesIn(this.ledger, league, rows);
    return rows
      .sort((a, b) => (a.place < b.place ? -1 : 1))
      .map(({ battle, opened }) => summaryOf(battle, opened.at, forces));
  }
}
