import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { KindGuard, type TObject, type TSchema } from '@sinclair/typebox';
import { findNamed, nameKey, sameName } from '../crusade/names';
import { suggest, type RulesFault, type RulesPath } from './faults';
import { ENTRY_DEFAULTS, isNamedList, type Fields, type ListEdits, type Target } from './schema';

export type Entry = Fields & { readonly name: string; readonly id?: string };

/** An id has only Latin letters, so a name in another script is told apart by its digest. */
function idFrom(name: string): string {
  const key = nameKey(name);
  const letters = key.normalize('NFKD').replace(/[\p{Mark}']/gu, '');
  const words: string[] = letters.slice(0, 70).match(/[a-z0-9]+/g) ?? [];
  if (words.length === 0 || /(?![a-z])\p{Letter}/u.test(letters)) words.push(bytesToHex(sha256(key)).slice(0, 8));
  return words.join('-');
}

/** The entry that is meant, or else a sentence on why there is none. */
function find(entries: readonly Entry[], { id, name }: Target): Entry | string {
  const lookUp = (wanted: string): Entry | undefined =>
    entries.find((entry) => entry.id !== undefined && sameName(entry.id, wanted)) ?? findNamed(entries, wanted);
  const wanted = id ?? name;
  if (wanted === undefined) return 'Say which entry is meant, by its name or its id.';
  const entry = lookUp(wanted);
  const names = entries.map((each) => each.name);
  if (!entry) return `There is no ${wanted}. ${suggest(wanted, names)}`;
  if (name === undefined || lookUp(name) === entry) return entry;
  return `${wanted} is called ${entry.name}, not ${name}. To give it a new name, use rename.`;
}

/** Lays overrides on a pack, and remembers where each was written so that a later fault can point there. */
export class Merge {
  readonly faults: RulesFault[] = [];
  private readonly origins = new Map<unknown, RulesPath>();

  fields(schema: TObject, base: Fields, overrides: Fields, path: RulesPath): Fields {
    const merged = Object.entries(schema.properties).flatMap(([key, field]) => {
      const value = this.value(field, base[key], overrides[key], [...path, key]);
      return value === undefined ? [] : [[key, value] as const];
    });
    return this.written(Object.fromEntries(merged), path);
  }

  /** Where in the house rules a value of the merged pack came from; undefined if no entry on the way was written. */
  originOf(pack: Fields, path: RulesPath): RulesPath | undefined {
    let origin: RulesPath | undefined = [];
    let value: unknown = pack;
    for (const step of path) {
      const parent = value;
      value = (value as Fields | undefined)?.[step];
      const untouched = Array.isArray(parent) && typeof value === 'object' && value !== null && 'name' in value;
      origin = this.origins.get(value) ?? (origin && !untouched ? [...origin, step] : undefined);
    }
    return origin;
  }

  private written<T>(value: T, path: RulesPath): T {
    this.origins.set(value, path);
    return value;
  }

  private value(schema: TSchema, base: unknown, override: unknown, path: RulesPath): unknown {
    if (override === undefined) return base;
    if (override === null) return undefined;
    if (isNamedList(schema)) return this.list(schema.items, base as Entry[], override, path);
    return KindGuard.IsObject(schema)
      ? this.fields(schema, (base ?? {}) as Fields, override as Fields, path)
      : override;
  }

  private list(schema: TObject, base: readonly Entry[], edits: ListEdits, path: RulesPath): Entry[] {
    const { only, remove = [], replace = [], change = [], add = [] } = edits;
    const entries = only?.map((entry, index) => this.entry(schema, entry, [...path, 'only', index])) ?? [...base];
    const edit = (target: Target, at: RulesPath, become: (entry: Entry) => Entry[]): void => {
      const entry = find(entries, target);
      if (typeof entry === 'string') this.faults.push({ path: at, detail: entry });
      else entries.splice(entries.indexOf(entry), 1, ...become(entry));
    };
    remove.forEach((name, index) => edit({ name }, [...path, 'remove', index], () => []));
    replace.forEach((swap, index) => {
      const at = [...path, 'replace', index];
      edit(swap, at, () => [this.entry(schema, swap.with, [...at, 'with'])]);
    });
    change.forEach(({ id, name, rename, ...fields }, index) => {
      const at = [...path, 'change', index];
      edit({ id, name }, at, (entry) => [this.fields(schema, entry, { ...fields, name: rename }, at) as Entry]);
    });
    add.forEach(({ before, ...fields }, index) => {
      const added = this.entry(schema, fields, [...path, 'add', index]);
      if (before === undefined) entries.push(added);
      else edit({ name: before }, [...path, 'add', index, 'before'], (next) => [added, next]);
    });
    return entries;
  }

  private entry(schema: TObject, fields: Fields, path: RulesPath): Entry {
    const entry: Record<string, unknown> = { ...ENTRY_DEFAULTS.get(schema), ...fields };
    if ('id' in schema.properties) entry.id ??= idFrom(String(fields.name));
    for (const [key, field] of Object.entries(schema.properties)) {
      if (!isNamedList(field)) continue;
      entry[key] = (entry[key] as Fields[]).map((inner, index) =>
        this.entry(field.items, inner, [...path, key, index]),
      );
    }
    return this.written(entry as Entry, path);
  }
}
