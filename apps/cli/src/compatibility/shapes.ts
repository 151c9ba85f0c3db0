import { createHash } from 'node:crypto';

/** What a schema promises, without its words. Parts are named by their ids, so that a shape is stored once. */
export interface Shape {
  /** Absent if anything will do. */
  readonly type?: string;
  readonly values?: readonly unknown[];
  readonly limits?: Readonly<Record<string, unknown>>;
  /** An optional field's name ends in `?`. */
  readonly fields?: Readonly<Record<string, string>>;
  /** The items of a list, or the values of a record. */
  readonly each?: string;
  readonly anyOf?: readonly string[];
}

export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly items?: Schema | Schema[];
  readonly patternProperties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
}

export const FLOORS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
export const CEILINGS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
const LIMITS = [...FLOORS, ...CEILINGS, 'pattern', 'format', 'uniqueItems', 'multipleOf'];
const ID_LENGTH = 7;

export class Shapes {
  readonly all: Record<string, Shape> = {};
  private readonly named = new Map<string, string>();

  constructor(private readonly components: Readonly<Record<string, Schema>>) {}

  idOf(schema: Schema): string {
    if (schema.$ref === undefined) return this.keep(this.shapeOf(schema));
    const name = schema.$ref.slice(schema.$ref.lastIndexOf('/') + 1);
    const target = this.components[name];
    if (!target) throw new Error(`${schema.$ref} names no schema.`);
    const id = this.named.get(name) ?? this.idOf(target);
    this.named.set(name, id);
    return id;
  }

  private keep(shape: Shape): string {
    const text = JSON.stringify(shape);
    const id = createHash('sha256').update(text).digest('base64url').slice(0, ID_LENGTH);
    this.all[id] = JSON.parse(text) as Shape;
    return id;
  }

  private shapeOf(schema: Schema): Shape {
    const { type, properties, required = [], items, patternProperties = {}, additionalProperties, allOf } = schema;
    if (allOf) return this.merged(allOf.map((part) => this.all[this.idOf(part)] as Shape));
    if (typeof type === 'object') return this.union(type.map((each) => ({ ...schema, type: each })));
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return this.union(choices);

    const limits = Object.entries(schema).filter(([keyword]) => LIMITS.includes(keyword));
    const fields = Object.entries(properties ?? {}).map(
      ([name, field]) => [required.includes(name) ? name : `${name}?`, this.idOf(field)] as const,
    );
    const each = Array.isArray(items)
      ? { anyOf: items }
      : (items ?? Object.values(patternProperties)[0] ?? additionalProperties);
    return {
      type,
      values: 'const' in schema ? [schema.const] : schema.enum,
      limits: limits.length > 0 ? Object.fromEntries(limits.sort()) : undefined,
      fields: properties && Object.fromEntries(fields),
      each: typeof each === 'object' ? this.idOf(each) : undefined,
    };
  }

  /** A choice among constants of one type is a list of values. */
  private union(choices: readonly Schema[]): Shape {
    const type = choices[0]?.type;
    return typeof type === 'string' && choices.every((choice) => 'const' in choice && choice.type === type)
      ? { type, values: choices.map((choice) => choice.const) }
      : { anyOf: choices.map((choice) => this.idOf(choice)) };
  }

  private merged(parts: readonly Shape[]): Shape {
    return parts.reduce((all, part) => ({ ...all, ...part, fields: { ...all.fields, ...part.fields } }), {});
  }
}
