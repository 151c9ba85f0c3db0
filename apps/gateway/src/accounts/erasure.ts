import { Injectable } from '@nestjs/common';
import { Outbox } from '../mail/outbox';
import { Notices } from '../notices/notices';
import { Upstreams } from '../proxy/upstreams';
import { Accounts } from './accounts';
import { Credentials } from './credentials';

@Injectable()
export class Erasure {
  constructor(
    private readonly accounts: Accounts,
    private readonly credentials: Credentials,
    private readonly notices: Notices,
    private readonly outbox: Outbox,
    private readonly upstreams: Upstreams,
  ) {}

  /** Each step can be repeated, and the account goes last, so that its holder can sign in and finish an erasure. */
  async erase(accountId: string): Promise<void> {
    const leaveLeagues = (): Promise<unknown> =>
      this.upstreams.ask('league', 'accounts/erase', { body: { accountId } });
    await leaveLeagues();
    await this.credentials.revokeAll(accountId);
    // Another of its sessions may have joined a league meanwhile.
    await leaveLeagues();
    await Promise.all([this.notices.forget(accountId), this.outbox.forget(accountId)]);
    await this.accounts.erase(accountId);
  }
}
