import { EVENT_CONTRACTS, EVENT_UPCASTERS, type EventType } from '../catalogue';
import { publicType, schemaId } from './cloud-event';

export type JsonSchema = Record<string, unknown>;

export interface PublicEvent {
  readonly name: string;
  readonly type: string;
  readonly dataschema: string;
  /** Of the event's `data`. */
  readonly schema: JsonSchema;
}

/** Whether a keyword is ours alone, or would make a partner's validator refuse a field that is added later. */
function isPrivate(keyword: string, value: unknown): boolean {
  return (
    (keyword === 'additionalProperties' && value === false) ||
    (keyword === 'expected' && typeof value === 'string') ||
    (keyword === 'format' && value === 'time-zone')
  );
}

/** Plain JSON Schema, draft 7, which any validator takes. */
export function publicSchema(schema: object): JsonSchema {
  return JSON.parse(
    JSON.stringify(schema, (key, value: unknown) => (isPrivate(key, value) ? undefined : value)),
  ) as JsonSchema;
}

/** Every event, as partners see it. */
export function publicEvents(): PublicEvent[] {
  return Array.from(EVENT_CONTRACTS, ([name, { schema }]) => {
    const version = 1 + (EVENT_UPCASTERS[name as EventType]?.length ?? 0);
    return { name, type: publicType(name, version), dataschema: schemaId(name, version), schema: publicSchema(schema) };
  }).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** An event's schema as a file of its own. */
export function schemaDocument({ name, dataschema, schema }: PublicEvent): JsonSchema {
  return { $schema: 'http://json-schema.org/draft-07/schema#', $id: dataschema, title: name, ...schema };
}
