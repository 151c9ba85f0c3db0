import { randomUUID } from 'node:crypto';
import { Body, Post } from '@nestjs/common';
import { commandKey, Ledger, type Command } from '@warledger/ledger';
import { Allow, InternalController } from '@warledger/platform';
import { toLeague } from '../league.decider';
import { accountTies } from './account-ties';
import { MemberNames } from './member-names';

/** What the gateway asks of every league at once, when an account changes. Both can be repeated. */
@InternalController('accounts')
export class AccountChangesController {
  constructor(
    private readonly ledger: Ledger,
    private readonly names: MemberNames,
  ) {}

  @Post('rename')
  @Allow('gateway')
  async rename(@Body() { accountId, from, to }: { accountId: string; from: string; to: string }): Promise<object> {
    for (const { league, memberId } of await this.tiesOf(accountId))
      await this.names.follow(league, memberId, from, to);
    return {};
  }

  @Post('erase')
  @Allow('gateway')
  async erase(@Body() { accountId }: { accountId: string }): Promise<object> {
    const ties = await this.tiesOf(accountId);
    const departures: Command[] = [];
    // Every league is asked before any is changed, so that one refusal leaves them all as they were.
    for (const league of new Set(ties.map((tie) => tie.league))) {
      const sender = { league, actor: { accountId }, key: commandKey(accountId, randomUUID()) };
      const command = { ...toLeague(league, { type: 'EraseAccount', data: { accountId } }), ...sender };
      if ((await this.ledger.preview(command)).commit.events.length > 0) departures.push(command);
    }
    for (const command of departures) await this.ledger.execute(command);
    for (const { league, memberId } of ties) await this.names.forget(league, [memberId]);
    return {};
  }

  /** The account may have joined a league a moment ago, through another replica. */
  private async tiesOf(accountId: string): Promise<{ league: string; memberId: string }[]> {
    const ties = this.ledger.read(accountTies);
    for (const [league, end] of await this.ledger.log.sweep()) await ties.reach(league, end);
    const found = await ties.findAcrossLeagues({ where: { accountId } });
    return found.map(({ league, doc: { memberId } }) => ({ league, memberId }));
  }
}
