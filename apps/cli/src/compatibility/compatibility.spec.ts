import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Type, type TProperties, type TSchema } from '@sinclair/typebox';
import { publicEvents, publicSchema } from '@warledger/contracts';
import { breakingChanges } from './breaks';
import { checkAgainst } from './check';
import { surfaceOf } from './surface';

const { Object: object, Optional: optional, Array: list, Union: union, Literal: literal } = Type;
const [text, whole] = [Type.String(), Type.Integer()];
const oneOf = (...values: string[]) => union(values.map((value) => literal(value)));
const kind = (name: string, fields: TProperties = {}) => object({ kind: literal(name), ...fields });
const json = (schema: object) => ({ content: { 'application/json': { schema } } });

const route = (operation: object = {}, path = '/x/{id}', schemas = {}) =>
  surfaceOf(
    { paths: { [path]: { put: { responses: { 200: json({}) }, ...operation } } }, components: { schemas } },
    [],
  );
const events = (all: any[]) => surfaceOf({ paths: {}, components: { schemas: {} } }, all);
const as = {
  body: (schema: TSchema) => route({ requestBody: json(schema) }),
  answer: (schema: TSchema) =>
    route({ responses: { 200: json({ $ref: '#/components/schemas/A' }) } }, '/x/{id}', { A: schema }),
  event: (schema: TSchema) => events([{ type: 'E.v1', schema: publicSchema(schema) }]),
};

it.each<[string, TSchema, TSchema, string]>([
  ['new words', text, Type.String({ description: 'Better.' }), ''],
  ['a new optional field', object({}), object({ a: optional(text) }), ''],
  ['a new required field', object({}), object({ a: text }), 'body event'],
  ['a field removed', object({ a: optional(text) }), object({}), 'body answer event'],
  ['a field made required', object({ a: optional(text) }), object({ a: text }), 'body event'],
  ['a field made optional', object({ a: text }), object({ a: optional(text) }), 'answer event'],
  ['another type', text, whole, 'body answer event'],
  ['fractions allowed', whole, Type.Number(), 'answer event'],
  ['null allowed', text, union([text, Type.Null()]), 'answer event'],
  ['null forbidden', union([text, Type.Null()]), text, 'body event'],
  ['a new value', oneOf('a', 'b'), oneOf('a', 'b', 'c'), ''],
  ['a value removed', oneOf('a', 'b', 'c'), oneOf('a', 'b'), 'body event'],
  ['a looser limit', Type.String({ maxLength: 5 }), Type.String({ maxLength: 9 }), ''],
  ['a lower ceiling', Type.String({ maxLength: 9 }), Type.String({ maxLength: 5 }), 'body event'],
  ['a higher floor', Type.Integer({ minimum: 0 }), Type.Integer({ minimum: 1 }), 'body event'],
  ['a new pattern', text, Type.String({ pattern: '^a' }), 'body event'],
  ['a format dropped', Type.String({ format: 'date-time' }), text, 'answer event'],
  ["a record's values changed", Type.Record(text, text), Type.Record(text, whole), 'body answer event'],
  ['a further kind', union([kind('a'), kind('b')]), union([kind('a'), kind('b'), kind('c')]), ''],
  [
    'a kind that lost a field',
    union([kind('a', { n: whole }), kind('b')]),
    union([kind('a'), kind('b')]),
    'body answer event',
  ],
])('judges %s, however deep it is', (_change, was, now, broken) => {
  const deep = (schema: TSchema) => object({ rows: list(object({ cell: schema })) });
  const uses = Object.entries(as).filter(([, make]) => breakingChanges(make(deep(was)), make(deep(now))).length > 0);
  expect(uses.map(([use]) => use).join(' ')).toBe(broken);
});

it('names what a route no longer does', () => {
  const query = (required: boolean) => ({ parameters: [{ name: 'at', in: 'query', required, schema: text }] });
  const breaks = (was: object, now: object) => breakingChanges(route(was), route(now));
  expect(breakingChanges(route(), route({}, '/y'))).toEqual(['PUT /x/{} is gone']);
  expect(breakingChanges(route(), route(query(false), '/x/{renamed}'))).toEqual([]);
  expect(breaks(query(false), {})).toEqual(['PUT /x/{} query.at is gone']);
  expect(breaks({}, query(true))).toEqual(['PUT /x/{} query.at is now required']);
  expect(breaks({}, { requestBody: { required: true, ...json({}) } })).toEqual(['PUT /x/{} now needs a body']);
  expect(breaks({}, { responses: { 201: json({}) } })).toEqual(['PUT /x/{} no longer gives 200 application/json']);
  expect(breaks({ 'x-access': 'organiser' }, { 'x-access': 'player' })).toEqual([]);
  expect(breaks({ 'x-access': 'player' }, { 'x-access': 'organiser' })).toEqual([
    'PUT /x/{} was open to player and now needs organiser',
  ]);
});

it('holds our own events to a frozen baseline, and will not freeze a break unasked', () => {
  const folder = mkdtempSync(join(tmpdir(), 'warledger-baseline-'));
  const file = join(folder, 'released.json');
  try {
    checkAgainst(file, events(publicEvents().slice(1)), { freeze: true });
    const frozen = readFileSync(file, 'utf8');
    expect(() => checkAgainst(file, events(publicEvents()))).not.toThrow();

    const changed: any[] = publicEvents().filter(({ name }) => name !== 'ForceRenamed');
    delete changed.find(({ name }) => name === 'BattleScored').schema.properties.score.properties.sides.items.properties
      .vp;
    for (const options of [{}, { freeze: true }]) {
      expect(() => checkAgainst(file, events(changed), options)).toThrow(
        /BattleScored\.v1 data\.score\.sides\[\]\.vp is gone\n {2}warledger\.ForceRenamed\.v1 is gone$/,
      );
    }
    expect(readFileSync(file, 'utf8')).toBe(frozen);

    checkAgainst(file, events(changed), { freeze: true, breaking: true });
    expect(() => checkAgainst(file, events(changed))).not.toThrow();
  } finally {
    rmSync(folder, { recursive: true });
  }
});
