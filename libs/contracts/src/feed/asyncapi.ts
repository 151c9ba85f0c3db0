import { API } from '../services';
import { CloudEvent } from './cloud-event';
import { publicEvents, publicSchema, type PublicEvent } from './public-events';

export const CLOUD_EVENT_JSON = 'application/cloudevents+json';

const league = { description: "The league's id." };

const CHANNELS = {
  pages: {
    title: 'Paged HTTP',
    address: `${API}/leagues/{league}/events`,
    description: 'GET answers `{events, next}`. Begin with `after=0`, then pass `next` as `after`.',
    parameters: { league },
  },
  stream: {
    title: 'Server-sent events',
    address: `${API}/leagues/{league}/events/stream`,
    description: "Each event's id is its `number`. It starts after `Last-Event-ID`, or else `after`, or else now.",
    parameters: { league },
  },
  webhook: {
    title: 'Webhooks',
    address: null,
    description: 'A POST to an address that an organiser gave, signed to the Standard Webhooks specification.',
  },
  topic: {
    title: 'Kafka',
    address: '{prefix}.events.{league}',
    description: 'One partition, once an organiser turns it on. Skip a record whose `number` you have passed.',
    parameters: { prefix: { description: "The host's prefix.", default: 'warledger' }, league },
    bindings: { kafka: { partitions: 1 } },
  },
};

function messageOf({ name, type, dataschema, schema }: PublicEvent): object {
  const own = {
    type: { const: type },
    dataschema: { const: dataschema },
    data: { $ref: `#/components/schemas/${name}` },
  };
  return {
    name: type,
    title: name,
    summary: schema.description,
    correlationId: { location: '$message.payload#/correlationid' },
    payload: { allOf: [{ $ref: '#/components/schemas/CloudEvent' }, { type: 'object', properties: own }] },
  };
}

/** What `/api/asyncapi.json` serves. */
export function asyncApiDocument(): object {
  const events = publicEvents();
  const byName = (part: (event: PublicEvent) => object): Record<string, object> =>
    Object.fromEntries(events.map((event) => [event.name, part(event)]));
  const messages = byName(({ name }) => ({ $ref: `#/components/messages/${name}` }));
  const channels = Object.entries(CHANNELS);
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Warledger events',
      version: '1',
      description:
        "Every channel carries a league's events in the same order, as CloudEvents 1.0 in structured JSON. " +
        'Ignore types, fields and values that you do not know.',
    },
    defaultContentType: CLOUD_EVENT_JSON,
    channels: Object.fromEntries(channels.map(([key, channel]) => [key, { ...channel, messages }])),
    operations: Object.fromEntries(
      channels.map(([key, { title }]) => [key, { title, action: 'send', channel: { $ref: `#/channels/${key}` } }]),
    ),
    components: {
      messages: byName(messageOf),
      schemas: { CloudEvent: publicSchema(CloudEvent), ...byName(({ schema }) => schema) },
    },
  };
}
