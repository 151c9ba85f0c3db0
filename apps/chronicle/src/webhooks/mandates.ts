import { Injectable } from '@nestjs/common';
import type { DomainEvent } from '@warledger/contracts';
import { Ledger, put, type Projection } from '@warledger/ledger';
import { leagueFacts, memberFacts, THE_LEAGUE } from '@warledger/platform';
import type { Hook } from './hook';

export const recordedHooks: Projection<{ removed: boolean }, DomainEvent> = {
  name: 'recorded-webhooks',
  version: 1,
  project: ({ type, data }) =>
    type === 'WebhookAdded' || type === 'WebhookRemoved'
      ? [put(data.webhookId, { removed: type === 'WebhookRemoved' })]
      : [],
};

export type Mandate = 'granted' | 'pending' | 'removed' | 'access-lost';

/** Whether the league's history lets a hook be sent anything. */
@Injectable()
export class Mandates {
  constructor(private readonly ledger: Ledger) {}

  /** It is judged at the latest commit known here, and no earlier than `sequence`. */
  async of({ _id, league, keeper }: Pick<Hook, '_id' | 'league' | 'keeper'>, sequence: number): Promise<Mandate> {
    const upTo = Math.max(sequence, await this.ledger.inbox.intake.received.end(league));
    const read = async <Doc>(projection: Projection<Doc, DomainEvent>, key: string): Promise<Doc | undefined> => {
      await this.ledger.read(projection).reach(league, upTo);
      return this.ledger.read(projection).get(league, key);
    };
    const [record, facts, member] = await Promise.all([
      read(recordedHooks, _id),
      read(leagueFacts, THE_LEAGUE),
      read(memberFacts, keeper),
    ]);
    if (!record) return 'pending';
    if (record.removed) return 'removed';
    return facts?.visibility === 'public' || member?.accountId !== undefined ? 'granted' : 'access-lost';
  }
}
