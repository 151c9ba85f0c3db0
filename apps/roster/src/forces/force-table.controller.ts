import { Get, Query } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { Allow, Asking, Caller, Field, InternalController } from '@warledger/platform';
import { summaryOf, type ForceSummary } from './force-views';
import { forceRows } from './forces.projection';

class ForceTableScope {
  @Field(Type.Optional(id('a season. Without it, all seasons are listed'))) season?: string;
}

/** Every force at once, the oldest first, for the gateway's export. */
@InternalController('tables')
export class ForceTableController {
  constructor(private readonly ledger: Ledger) {}

  @Get('forces')
  @Allow('gateway', true)
  async forces(@Asking() { league, asOf }: Caller, @Query() { season }: ForceTableScope): Promise<ForceSummary[]> {
    const rows = await this.ledger.read(forceRows).matching(league, season ? { seasonId: season } : {}, asOf);
    return rows.sort((a, b) => a.started - b.started).map(summaryOf);
  }
}
