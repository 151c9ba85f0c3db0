import type { EventData, EventNamed } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';

type Standing = 'unmade' | 'added' | 'removed';

export interface WebhookInput {
  readonly type: 'AddWebhook' | 'RemoveWebhook';
  readonly data: EventData<'WebhookAdded'>;
}

/** Either step can be repeated, so that the gateway can finish one that was cut short. */
export const webhookDecider: Decider<
  undefined,
  Standing,
  WebhookInput,
  EventNamed<'WebhookAdded' | 'WebhookRemoved'>
> = {
  kind: 'webhook',
  initial: 'unmade',
  evolve: (_standing, { type }) => (type === 'WebhookAdded' ? 'added' : 'removed'),
  decide(_rules, standing, { type, data }) {
    if (type === 'AddWebhook') return standing === 'unmade' ? [{ type: 'WebhookAdded', data }] : [];
    return standing === 'added' ? [{ type: 'WebhookRemoved', data }] : [];
  },
};
