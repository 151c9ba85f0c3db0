import { Get, Param } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, found, LeagueController, Replays } from '@warledger/platform';
import { forceDecider } from '../force.decider';
import { explainSupply, SupplyExplanation } from './explain-supply';

@LeagueController('forces/:forceId/supply', 'Forces')
export class SupplyController {
  constructor(private readonly ledger: Ledger) {}

  @Get()
  @Replays('visitor', "Explain a force's Supply Used and Supply Limit", SupplyExplanation)
  async explain(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<SupplyExplanation> {
    return found(
      explainSupply(await this.ledger.historyOf(forceDecider, caller.league, forceId, caller.asOf)),
      'force',
    );
  }
}
