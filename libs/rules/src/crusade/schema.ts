import { Type, type Static, type TInteger, type TLiteral, type TObject, type TProperties } from '@sinclair/typebox';
import type { TArray, TOptional, TBoolean, TSchema, TString, TUnion } from '@sinclair/typebox';

export const label = (description: string): TString => Type.String({ minLength: 1, maxLength: 200, description });

export const whole = (description: string, minimum = 0, maximum = 1_000_000): TInteger =>
  Type.Integer({ minimum, maximum, description });

export const signed = (description: string): TInteger => whole(description, -1_000_000);

/** Running totals have no ceiling: an event that outgrew its schema could not be recorded. */
export const runningTotal = (description: string): TInteger => Type.Integer({ minimum: 0, description });

export const runningBalance = (description: string): TInteger => Type.Integer({ description });

export const flag = (description: string): TOptional<TBoolean> => Type.Optional(Type.Boolean({ description }));

export const listOf = <T extends TSchema>(item: T, description: string, maxItems = 200): TArray<T> =>
  Type.Array(item, { maxItems, description });

export const labels = (description: string): TArray<TString> => listOf(label('A name.'), description);

/** An object that refuses unknown fields, so that a misspelt one is never ignored in silence. */
export const exact = <T extends TProperties>(properties: T, description: string): TObject<T> =>
  Type.Object(properties, { additionalProperties: false, description });

type Literals<T extends readonly string[]> = { -readonly [K in keyof T]: TLiteral<T[K]> };

export const oneOf = <const T extends readonly string[]>(values: T, description: string): TUnion<Literals<T>> =>
  Type.Union(
    values.map((value) => Type.Literal(value)),
    { description },
  ) as unknown as TUnion<Literals<T>>;

export const KeywordRule = exact(
  {
    anyOf: Type.Optional(labels('At least one of these keywords is needed.')),
    noneOf: Type.Optional(labels('None of these keywords is allowed.')),
  },
  'A condition on keywords. An empty one is always met.',
);
export type KeywordRule = Static<typeof KeywordRule>;

export const HonourCategory = oneOf(
  ['trait', 'weapon', 'relic', 'veteran', 'other'],
  'A Battle Trait, Weapon Modifications, a Crusade Relic, an honour of a veteran path, or one from another book.',
);
export type HonourCategory = Static<typeof HonourCategory>;

export const BattleRole = oneOf(['attacker', 'defender'], 'The part that a side played in the mission.');
export type BattleRole = Static<typeof BattleRole>;
