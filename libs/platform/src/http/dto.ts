import { Injectable, type ArgumentMetadata, type PipeTransform } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { KindGuard, Type, type TObject, type TSchema } from '@sinclair/typebox';
import { TypeCompiler, type TypeCheck } from '@sinclair/typebox/compiler';
import { registerDecorator, validateSync, type ValidationError } from 'class-validator';
import { describeFault, type Fault } from './faults';
import { Problem } from './problem';

const FIELDS = Symbol('fields');
const MAX_FAULTS = 10;

export const PageSize = Type.Optional(Type.Integer({ minimum: 1, maximum: 500, description: 'Items on a page.' }));

type Fields = Readonly<Record<string, TSchema>>;
const dtos = new Map<string, object>();

function fieldsOf(dto: object): Fields | undefined {
  return Reflect.getMetadata(FIELDS, dto) as Fields | undefined;
}

/**
 * Declares a DTO's field to class-validator and to OpenAPI from one schema, so that a limit shared with an event is
 * written once. Wrap the schema in `Type.Optional` for a field that may be left out.
 */
export function Field(schema: TSchema): PropertyDecorator {
  const optional = KindGuard.IsOptional(schema);
  const compiled = TypeCompiler.Compile(schema);
  return ({ constructor: dto }, property) => {
    if ((dtos.get(dto.name) ?? dto) !== dto) throw new Error(`Two DTOs are named ${dto.name}`);
    dtos.set(dto.name, dto);
    Reflect.defineMetadata(FIELDS, { ...fieldsOf(dto), [property]: schema }, dto);
    // This serves for a query. A body's schema is put in whole, by `dtoSchema`.
    ApiProperty({ required: !optional, type: String, ...scalarOf(schema) })(dto.prototype as object, property);
    registerDecorator({
      name: 'schema',
      target: dto,
      propertyName: String(property),
      validator: {
        validate: (value: unknown) => (value === undefined ? optional : compiled.Check(value)),
        defaultMessage: () => 'is invalid',
      },
    });
  };
}

function scalarOf({ type, anyOf, description, minimum, maximum, maxLength, format }: TSchema): object {
  const choices = (anyOf as TSchema[] | undefined)?.map((choice): unknown => choice.const);
  const parts: Record<string, unknown> = { description, minimum, maximum, maxLength, format };
  if (choices?.every((choice) => typeof choice === 'string')) parts.enum = choices;
  if (type === 'integer' || type === 'boolean') parts.type = type;
  return parts;
}

/** The schema of the DTO class with this name, if there is one. */
export function dtoSchema(name: string): TObject | undefined {
  const dto = dtos.get(name);
  return dto && schemaOf(fieldsOf(dto));
}

function schemaOf(fields: Fields | undefined): TObject {
  return Type.Object({ ...fields }, { additionalProperties: false });
}

/** Checks every body and query whose class has fields, and hands it on as a plain object. */
@Injectable()
export class DtoPipe implements PipeTransform {
  private readonly wholes = new Map<object, TypeCheck<TObject>>();

  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    const fields = metatype && fieldsOf(metatype);
    if (!metatype || !fields) return value;
    const given = value ?? {};
    if (typeof given !== 'object' || Array.isArray(given) || Buffer.isBuffer(given)) {
      throw new Problem(400, 'invalid-request', 'The body must be a JSON object, sent as application/json.');
    }
    const plain = type === 'query' ? fromQuery(fields, given) : given;
    // class-validator goes through every DTO's rules on each call, so it is asked only about what may be wrong.
    const whole = this.wholes.get(metatype) ?? TypeCompiler.Compile(schemaOf(fields));
    this.wholes.set(metatype, whole);
    if (whole.Check(plain)) return plain;

    const dto = Object.assign(new metatype() as object, plain);
    const errors = validateSync(dto, { whitelist: true, forbidNonWhitelisted: true })
      .slice(0, MAX_FAULTS)
      .map((error) => faultOf(fields, error));
    if (errors.length > 0) {
      throw new Problem(400, 'invalid-request', errors.map(({ detail }) => detail).join(' '), { errors });
    }
    return plain;
  }
}

function faultOf(fields: Fields, { property, value }: ValidationError): Fault {
  const schema = Object.hasOwn(fields, property) ? fields[property] : undefined;
  const error = schema && TypeCompiler.Compile(schema).Errors(value).First();
  if (error) return describeFault(property, error);
  const field = property.slice(0, 100);
  return { field, detail: `${field} ${schema ? 'is missing' : 'is not a known field'}.` };
}

/** A query has only text, so numbers and flags are read from it, strictly. */
function fromQuery(fields: Fields, query: object): object {
  const entries = Object.entries(query).filter(([name]) => !(name in Object.prototype));
  return Object.fromEntries(
    entries.map(([name, text]: [string, unknown]) => {
      const type: unknown = fields[name]?.type;
      if (type === 'integer' && typeof text === 'string' && /^-?\d{1,15}$/.test(text)) return [name, Number(text)];
      if (type === 'boolean' && (text === 'true' || text === 'false')) return [name, text === 'true'];
      return [name, text];
    }),
  );
}
