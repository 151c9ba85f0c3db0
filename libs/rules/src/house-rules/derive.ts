import { KindGuard, type TObject, type TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { CrusadePack } from '../crusade/pack/pack';
import type { Entry } from './merge';
import { isNamedList, type Fields, type HouseRules } from './schema';

const keyOf = ({ id, name }: Entry): string => id ?? name;

function changedFields(schema: TObject, base: Fields, wanted: Fields): Fields {
  const changed = Object.entries(schema.properties).filter(([key]) => !Value.Equal(base[key], wanted[key]));
  return Object.fromEntries(changed.map(([key, field]) => [key, override(field, base[key], wanted[key])]));
}

function override(schema: TSchema, base: unknown, wanted: unknown): unknown {
  if (wanted === undefined) return null;
  if (isNamedList(schema)) return listEdits(schema.items, base as Entry[], wanted as Entry[]);
  return KindGuard.IsObject(schema) ? changedFields(schema, (base ?? {}) as Fields, wanted as Fields) : wanted;
}

function listEdits(schema: TObject, base: readonly Entry[], wanted: readonly Entry[]): Fields {
  const originals = new Map(base.map((entry) => [keyOf(entry), entry]));
  const isKept = (entry: Entry): boolean => originals.has(keyOf(entry));
  const kept = wanted.filter(isKept).map(keyOf);
  const remove = [...originals.keys()].filter((key) => !kept.includes(key));
  const inOrder = [...originals.keys()].filter((key) => kept.includes(key));
  if (!Value.Equal(kept, inOrder)) return { only: wanted };

  const change = wanted.flatMap((entry) => {
    const original = originals.get(keyOf(entry));
    if (!original || Value.Equal(original, entry)) return [];
    const { name: rename, ...fields } = changedFields(schema, original, entry);
    const target = original.id === undefined ? { name: original.name } : { id: original.id };
    return { ...target, ...(rename !== undefined && { rename }), ...fields };
  });
  const add = wanted.flatMap((entry, index) => {
    if (isKept(entry)) return [];
    const next = wanted.slice(index).find(isKept);
    return next ? { ...entry, before: keyOf(next) } : entry;
  });
  return Object.fromEntries(Object.entries({ remove, change, add }).filter(([, steps]) => steps.length > 0));
}

/** The inverse of `applyHouseRules`, for a form that edits the resulting pack. A new entry needs no id. */
export function houseRulesFor(base: CrusadePack, wanted: CrusadePack): HouseRules {
  return changedFields(CrusadePack, base, wanted);
}
