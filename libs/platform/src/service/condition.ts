import { Body, Get, Post } from '@nestjs/common';
import { Ledger, type Lag, type ParkedLeague, type Positions } from '@warledger/ledger';
import { Allow, InternalController } from '../http/routes';
import { Runtime } from './runtime';

/** How one replica of a service is keeping up. */
export interface Condition {
  readonly connected: boolean;
  readonly lag: Lag;
  readonly parked: readonly ParkedLeague[];
}

export async function conditionOf(ledger: Ledger, { transport }: Runtime): Promise<Condition> {
  const [lag, parked] = await Promise.all([ledger.lag(), ledger.inbox.parked()]);
  return { connected: transport.isConnected(), lag, parked };
}

/** What the admin page asks of every service. */
@InternalController('')
export class ConditionController {
  constructor(
    private readonly ledger: Ledger,
    private readonly runtime: Runtime,
  ) {}

  @Get('condition')
  @Allow('gateway')
  condition(): Promise<Condition> {
    return conditionOf(this.ledger, this.runtime);
  }

  @Post('retry')
  @Allow('gateway')
  retry(@Body() { league, discard }: { league: string; discard?: string }): Promise<Positions> {
    return this.ledger.retry(league, discard);
  }

  @Post('resend')
  @Allow('gateway')
  resend(@Body() { league, after }: { league: string; after: number }): object {
    this.ledger.resend(league, after);
    return {};
  }
}
