import { event, id } from '../event';
import { WebhookKind } from './terms';

const webhook = { webhookId: id('the webhook'), kind: WebhookKind };
const WORDS = { signed: 'A webhook', discord: 'A Discord channel' };

export const webhookEvents = {
  WebhookAdded: event(
    "An organiser had the league's news sent somewhere. The address and its secret are kept outside the log.",
    webhook,
    ({ kind }) => `${WORDS[kind]} was connected.`,
  ),
  WebhookRemoved: event('A webhook is sent nothing more.', webhook, ({ kind }) => `${WORDS[kind]} was disconnected.`),
};
