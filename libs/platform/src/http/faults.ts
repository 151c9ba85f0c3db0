import type { TSchema } from '@sinclair/typebox';
import { ValueErrorType, type ValueError } from '@sinclair/typebox/errors';

export interface Fault {
  readonly field: string;
  readonly detail: string;
}

/** Names the field, as `sides[0].vp`, and says what is wrong with it. It never repeats the value. */
export function describeFault(property: string, found: ValueError): Fault {
  const error = inVariant(found);
  const steps = error.path.split('/').slice(1);
  const field = (property + steps.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${step}`)).join(''))
    .replace(/^\./, '')
    .slice(0, 200);
  return { field, detail: `${field} ${complaint(error)}.` };
}

/** Among objects that are told apart by `type`, the fault lies in the one that the value names, or in its `type`. */
function inVariant(error: ValueError): ValueError {
  const types = (error.schema.anyOf as { properties?: { type?: TSchema } }[] | undefined)?.map(
    ({ properties }) => properties?.type,
  );
  if (!types?.every((type) => type?.const) || typeof error.value !== 'object' || !error.value) return error;
  const { type: value } = error.value as { type?: unknown };
  const inner = error.errors[types.findIndex((type) => type?.const === value)]?.First();
  return inner ?? { ...error, path: `${error.path}/type`, value, schema: { ...error.schema, anyOf: types } };
}

function complaint(error: ValueError): string {
  if (error.type === ValueErrorType.ObjectAdditionalProperties) return 'is not a known field';
  if (error.value === undefined) return 'is missing';
  return `must be ${expectation(error.schema)}`;
}

function expectation(schema: TSchema): string {
  const { expected, anyOf, type, format } = schema as {
    expected?: string;
    anyOf?: TSchema[];
    type?: string;
    format?: string;
  };
  if (expected) return expected;
  if ('const' in schema) return JSON.stringify(schema.const);
  if (anyOf) return anyOf.map(expectation).join(' or ');
  if (format === 'date-time') return 'a date and time with its offset, such as 2026-03-14T19:30:00Z';
  if (format === 'email') return 'an e-mail address';
  const bounds = schema as Partial<Record<string, number>>;
  switch (type) {
    case 'integer':
      return `a whole number${range(bounds.minimum, bounds.maximum)}`;
    case 'number':
      return `a number${bounds.exclusiveMinimum === undefined ? '' : ` above ${bounds.exclusiveMinimum},`}${range(bounds.minimum, bounds.maximum)}`;
    case 'string':
      if (schema.pattern) return `text of the form ${String(schema.pattern)}`;
      return `text${range(bounds.minLength, bounds.maxLength, ' characters')}`;
    case 'array':
      return `a list${range(bounds.minItems, bounds.maxItems, ' items')}`;
    case 'boolean':
      return 'true or false';
    default:
      return type === 'null' ? 'null' : 'an object';
  }
}

function range(least: number | undefined, most: number | undefined, unit: string = ''): string {
  if (least === undefined) return most === undefined ? '' : ` of at most ${most}${unit}`;
  return most === undefined ? ` of at least ${least}${unit}` : ` of ${least} to ${most}${unit}`;
}
