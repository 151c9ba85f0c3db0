import { EVENT_CONTRACTS } from '../catalogue';

interface Node {
  readonly format?: string;
  readonly properties?: Readonly<Record<string, Node>>;
  readonly items?: Node;
  readonly anyOf?: readonly Node[];
}

const TO_THE_MINUTE = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?=[Z+-])/;

function withSeconds({ format, properties, items, anyOf }: Node, value: unknown): unknown {
  if (anyOf) return anyOf.reduce((each, choice) => withSeconds(choice, each), value);
  if (typeof value === 'string') return format === 'date-time' ? value.replace(TO_THE_MINUTE, '$&:00') : value;
  if (Array.isArray(value)) return items ? value.map((item) => withSeconds(items, item)) : value;
  if (!properties || typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => [name, withSeconds(properties[name] ?? {}, field)]),
  );
}

/** An event's data as it is published. We take and store a time without its seconds, which RFC 3339 does not allow. */
export function publicData(name: string, data: unknown): Record<string, unknown> {
  return withSeconds((EVENT_CONTRACTS.get(name)?.schema ?? {}) as Node, data) as Record<string, unknown>;
}
