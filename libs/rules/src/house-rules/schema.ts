import { KindGuard, Type, type TArray, type TObject, type TProperties } from '@sinclair/typebox';
import type { TSchema, TUnsafe } from '@sinclair/typebox';
import { MissionRule, RequisitionRule, TraitTable, VeteranPath } from '../crusade/pack/entries';
import { CrusadePack } from '../crusade/pack/pack';
import { exact, label, listOf } from '../crusade/schema';

export type Fields = Readonly<Record<string, unknown>>;

/** Finds an entry. Either field takes its name or its id. */
export interface Target {
  readonly name?: string;
  readonly id?: string;
}

export interface ListEdits<Entry = Fields> {
  readonly only?: readonly Written<Entry>[];
  readonly remove?: readonly string[];
  readonly replace?: readonly (Target & { readonly with: Written<Entry> })[];
  readonly change?: readonly (Target & { readonly rename?: string } & Omit<Overrides<Entry>, keyof Target>)[];
  readonly add?: readonly (Written<Entry> & { readonly before?: string })[];
}

type Written<T> = {
  readonly [Key in keyof T]?: T[Key] extends (infer Item extends object)[] ? Written<Item>[] : T[Key];
};
type Override<T> = T extends (infer Entry extends { name: string })[]
  ? ListEdits<Entry>
  : T extends unknown[]
    ? T
    : T extends object
      ? Overrides<T>
      : T;
type Overrides<T> = { readonly [Key in keyof T]?: Override<T[Key]> | (undefined extends T[Key] ? null : never) };

/** What a new entry may leave out, besides its id. */
export const ENTRY_DEFAULTS: ReadonlyMap<TSchema, Fields> = new Map<TSchema, Fields>([
  [RequisitionRule, { kind: 'effects', enabled: true }],
  [TraitTable, { units: {} }],
  [VeteranPath, { units: {} }],
  [MissionRule, { victorBonus: [] }],
]);

export function isNamedList(schema: TSchema): schema is TArray<TObject> {
  return KindGuard.IsArray(schema) && KindGuard.IsObject(schema.items) && 'name' in schema.items.properties;
}

function mapFields(fields: TProperties, change: (field: TSchema, key: string) => TSchema): TProperties {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, change(field, key)]));
}

function newEntry(entry: TObject, extra: TProperties = {}): TObject {
  const defaults = ENTRY_DEFAULTS.get(entry) ?? {};
  const fields = mapFields(entry.properties, (field, key) => {
    const written = isNamedList(field) ? { ...field, items: newEntry(field.items) } : field;
    return key === 'id' || key in defaults ? Type.Optional(written) : written;
  });
  return exact({ ...fields, ...extra }, entry.description ?? '');
}

function listEdits({ items: entry, maxItems, description = '' }: TArray<TObject>): TSchema {
  const target = {
    name: Type.Optional(label('The entry, by its name.')),
    id: Type.Optional(label('The entry, by its id.')),
  };
  const { id, name, ...fields } = entry.properties;
  const change = exact(
    { ...target, rename: Type.Optional(label('Its new name.')), ...overridable(fields) },
    'A change.',
  );
  const before = Type.Optional(label('The entry that it goes before. It goes last, unless stated.'));
  const step = (item: TSchema, does: string): TSchema => Type.Optional(listOf(item, does, maxItems));
  const edits = {
    only: step(newEntry(entry), 'Takes the place of the whole list.'),
    remove: step(label('A name or an id.'), 'Entries to take out.'),
    replace: step(exact({ ...target, with: newEntry(entry) }, 'A swap.'), 'Entries to swap, keeping their places.'),
    change: step(change, 'Entries that keep whatever is not stated.'),
    add: step(newEntry(entry, { before }), 'New entries.'),
  };
  return { ...exact(edits, description), expected: 'a section with add, change, replace, remove or only under it' };
}

function overridable(fields: TProperties): TProperties {
  return mapFields(fields, (field) => {
    if (isNamedList(field)) return Type.Optional(listEdits(field));
    const override = KindGuard.IsObject(field) ? exact(overridable(field.properties), field.description ?? '') : field;
    return Type.Optional(
      KindGuard.IsOptional(field) ? Type.Union([Type.Optional(override, false), Type.Null()]) : override,
    );
  });
}

const { id, version, ...houseRuled } = CrusadePack.properties;

/** It is derived from the pack's schema, so whatever a pack gains can be overridden at once. */
export const HouseRules = exact(
  overridable(houseRuled),
  "What a league changes in its pack, in the pack's own shape. `null` takes away an optional value.",
) as TSchema as TUnsafe<HouseRules>;
export type HouseRules = Overrides<Omit<CrusadePack, 'id' | 'version'>>;
