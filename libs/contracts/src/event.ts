import { Type, type Static, type TObject, type TProperties, type TSchema, type TString } from '@sinclair/typebox';
import { exact } from '@warledger/rules';

/** Turns ids into the names that players know. */
export interface Names {
  force(forceId: string): string;
  unit(unitId: string): string;
}

export interface EventContract<Schema extends TSchema = TSchema> {
  readonly schema: Schema;
  /** One sentence for the timeline. */
  tell(data: Static<Schema>, names: Names): string;
}

/** The timeline files an event under every `forceId`, `unitId` and `battleId` in it, at any depth. */
export function event<Fields extends TProperties>(
  description: string,
  fields: Fields,
  tell: (data: Static<TObject<Fields>>, names: Names) => string,
): EventContract<TObject<Fields>> {
  return { schema: exact(fields, description), tell };
}

export type EventOf<Contracts extends Record<string, { readonly schema: TSchema }>> = {
  [Name in keyof Contracts & string]: { readonly type: Name; readonly data: Static<Contracts[Name]['schema']> };
}[keyof Contracts & string];

export const id = (of: string): TString =>
  Type.String({ pattern: '^[a-z]+_[0-9a-f]{20}$', description: `The id of ${of}.` });

export const time = (description: string): TString => Type.String({ format: 'date-time', description });

export const digest = (of: string): TString =>
  Type.String({ pattern: '^[0-9a-f]{64}$', description: `The salted digest of ${of}, which is kept beside the log.` });
