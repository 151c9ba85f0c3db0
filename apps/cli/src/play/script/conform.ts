import { KindGuard, type Static, type TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { describeFault } from '@warledger/platform';
import { Flaw, type Path } from './script';

const WHOLE = /^\+?(\d+|[1-9]\d{0,2}(?:[, \u00a0\u202f]\d{3})+)(?:\.0{1,2})?$/;
const DAY = /^\d{4}-\d\d-\d\d$/;
const TRUTHS = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

/** `out_of_action`, `Out of Action` and `outOfAction` are one field. */
export const plain = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value as its schema spells it, or a flaw that names the field. */
export function conform<T extends TSchema>(schema: T, value: unknown, path: Path): Static<T> {
  const tidied = tidy(schema, value, path);
  if (Value.Check(schema, tidied)) return tidied;
  // A misspelt field is also a missing one, and the misspelling is the better clue.
  let fault = Value.Errors(schema, tidied).First();
  for (const other of Value.Errors(schema, tidied)) {
    if (other.value === undefined) continue;
    fault = other;
    break;
  }
  if (!fault) throw new Flaw(path, 'It is malformed.');
  const within = fault.path.split('/').slice(1);
  throw new Flaw([...path, ...within], describeFault('', fault).detail);
}

function tidy(schema: TSchema, value: unknown, path: Path): unknown {
  if (typeof value === 'string') return tidyText(schema, value.trim());
  if (KindGuard.IsArray(schema) && Array.isArray(value)) {
    return value.map((item, index) => tidy(schema.items, item, [...path, index]));
  }
  if (!KindGuard.IsObject(schema) || !isRecord(value)) return value;

  const known = new Map(Object.entries(schema.properties).map((field) => [plain(field[0]), field]));
  const fields = new Map<string, unknown>();
  for (const [written, item] of Object.entries(value)) {
    const [key, itemSchema] = known.get(plain(written)) ?? [written];
    if (fields.has(key)) throw new Flaw([...path, written], `${key} is given twice.`);
    if (!itemSchema) fields.set(key, item);
    else if (item !== null && item !== '') fields.set(key, tidy(itemSchema, item, [...path, written]));
  }
  return Object.fromEntries(fields);
}

function tidyText(schema: TSchema, text: string): unknown {
  if (KindGuard.IsInteger(schema)) return WHOLE.test(text) ? Number(text.replace(/[^\d.]/g, '')) : text;
  if (KindGuard.IsNumber(schema)) return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  if (KindGuard.IsBoolean(schema)) return TRUTHS.get(text.toLowerCase()) ?? text;
  if (KindGuard.IsLiteral(schema) || KindGuard.IsUnion(schema)) return text.toLowerCase();
  if (schema.format === 'date-time') return DAY.test(text) ? `${text}T12:00:00Z` : text.replace(' ', 'T');
  return text;
}
