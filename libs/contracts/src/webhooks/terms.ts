import { Type, type Static } from '@sinclair/typebox';
import { exact, label, listOf, oneOf } from '@warledger/rules';
import { id, time } from '../event';
import { Name } from '../league/events';

export const WebhookKind = oneOf(['signed', 'discord'], 'Signed CloudEvents for a program, or messages for a channel.');
export type WebhookKind = Static<typeof WebhookKind>;

export const DISCORD_TOPICS = ['results', 'promotions', 'pairings', 'rulings', 'checkpoints'] as const;
export const DiscordTopic = oneOf(DISCORD_TOPICS, 'Something that a Discord channel can be told.');
export type DiscordTopic = Static<typeof DiscordTopic>;

const address = (description: string): ReturnType<typeof Type.String> => Type.String({ maxLength: 2_000, description });

export const WebhookTerms = exact(
  {
    url: address('Where to post. It is never shown again.'),
    name: Type.Optional(Name),
    after: Type.Optional(
      Type.Integer({ minimum: 0, description: 'Go on after the event with this number. 0 is the beginning.' }),
    ),
    types: Type.Optional(listOf(label("An event's type."), 'Signed only: the types to send. Empty, all.', 300)),
    forceId: Type.Optional(
      Type.Union([id('the force'), Type.Null()], {
        description: 'Signed only: send just the events that name this force.',
      }),
    ),
    topics: Type.Optional(listOf(DiscordTopic, 'Discord only: what to post. All, unless stated.', 20)),
    linksTo: Type.Optional(address("Discord only: this host's address, for links, if it has no public one set.")),
  },
  'What an organiser sets for a webhook.',
);
export type WebhookTerms = Static<typeof WebhookTerms>;

export const WebhookStop = oneOf(
  ['paused', 'gone', 'failing', 'access-lost'],
  'An organiser paused it, its receiver is gone, every retry failed, or its keeper may no longer read the league.',
);
export type WebhookStop = Static<typeof WebhookStop>;

const shown = {
  id: id('the webhook'),
  kind: WebhookKind,
  name: Type.String(),
  origin: Type.String({ description: "The URL's scheme, host and port." }),
  createdAt: time('When it was added.'),
  keeper: id('the member as whom it reads the league'),
  types: Type.Optional(Type.Array(Type.String())),
  forceId: Type.Optional(Type.String()),
  topics: Type.Optional(Type.Array(DiscordTopic)),
  state: oneOf(['pending', 'active', 'retrying', 'stopped'], 'It is pending until its addition is in the history.'),
  stopped: Type.Optional(WebhookStop),
  after: Type.Integer({ description: 'The last event that it was sent, or had no use for.' }),
  behind: Type.Integer({ description: 'How many events have happened since.' }),
  failures: Type.Integer({ description: 'How many attempts in a row have failed.' }),
  retryAt: Type.Optional(time('When it is tried again.')),
  previousSecretUntil: Type.Optional(time('Until when the secret before this one also signs.')),
};

export const Webhook = Type.Object(shown, { title: 'Webhook', description: 'A webhook, without its URL or secret.' });
export type Webhook = Static<typeof Webhook>;

export const WebhookWithSecret = Type.Object(
  { ...shown, secret: Type.Optional(Type.String({ description: 'What a signed webhook signs with.' })) },
  { title: 'WebhookWithSecret', description: 'A webhook, with a secret that is not shown again.' },
);
export type WebhookWithSecret = Static<typeof WebhookWithSecret>;
