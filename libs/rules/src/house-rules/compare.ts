import { KindGuard, type TSchema } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { CrusadePack } from '../crusade/pack/pack';
import type { Entry } from './merge';
import { isNamedList, type Fields } from './schema';

const MAX_LISTED_CHANGES = 50;
const LONGEST_VALUE = 60;

function show(value: unknown): string {
  if (value === undefined) return 'none';
  const letters = Array.from(typeof value === 'string' ? value : JSON.stringify(value));
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE).join('')}…` : letters.join('');
}

function* differences(schema: TSchema, before: unknown, after: unknown, path: readonly string[]): Generator<string> {
  if (Value.Equal(before, after)) return;
  const where = path.join(' › ');
  if (isNamedList(schema)) {
    const byKey = (entries: unknown): Map<string, Entry> =>
      new Map((entries as Entry[]).map((entry) => [entry.id ?? entry.name, entry]));
    const [was, now] = [byKey(before), byKey(after)];
    for (const [key, { name }] of was) if (!now.has(key)) yield `${where}: removed ${show(name)}`;
    for (const [key, entry] of now) {
      if (was.has(key)) yield* differences(schema.items, was.get(key), entry, [...path, show(entry.name)]);
      else yield `${where}: added ${show(entry.name)}`;
    }
    const kept = (from: typeof was, other: typeof was): string[] => [...from.keys()].filter((key) => other.has(key));
    if (!Value.Equal(kept(was, now), kept(now, was))) yield `${where}: reordered`;
  } else if (KindGuard.IsObject(schema)) {
    const [was = {}, now = {}] = [before, after] as (Fields | undefined)[];
    for (const [key, field] of Object.entries(schema.properties)) {
      yield* differences(field, was[key], now[key], [...path, key]);
    }
  } else {
    yield `${where}: ${show(before)} → ${show(after)}`;
  }
}

/** What differs between two packs, as lines such as `force › startingRp: 5 → 7`. A long list ends with a count. */
export function comparePacks(before: CrusadePack, after: CrusadePack): string[] {
  const lines = [...differences(CrusadePack, before, after, [])];
  if (lines.length <= MAX_LISTED_CHANGES) return lines;
  return [...lines.slice(0, MAX_LISTED_CHANGES - 1), `and ${lines.length - MAX_LISTED_CHANGES + 1} more changes`];
}
