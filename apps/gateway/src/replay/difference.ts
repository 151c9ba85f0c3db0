import { isDeepStrictEqual } from 'node:util';
import { Type, type Static } from '@sinclair/typebox';
import { oneOf } from '@warledger/rules';

export const Change = Type.Object(
  {
    path: Type.Array(Type.String(), { description: 'The fields that lead to it. An item of a list goes by its id.' }),
    about: Type.Optional(Type.String({ description: 'The name of the nearest thing around it that has one.' })),
    kind: oneOf(['added', 'removed', 'changed'], 'What became of it.'),
    before: Type.Optional(Type.Unknown()),
    after: Type.Optional(Type.Unknown()),
  },
  { title: 'Change' },
);
export type Change = Static<typeof Change>;

type Parts = ReadonlyMap<string, unknown>;

/** The narrowest first: a card has its force's id too, which is unique in a list of one. */
const IDENTIFIERS = ['id', 'choiceId', 'unitId', 'forceId'];

function fieldsOf(value: unknown): Parts | undefined {
  return typeof value === 'object' && value && !Array.isArray(value) ? new Map(Object.entries(value)) : undefined;
}

function nameOf(value: unknown): string | undefined {
  const name = fieldsOf(value)?.get('name');
  return typeof name === 'string' ? name : undefined;
}

/** Both lists by a field that tells their items apart, so that a row that moves is still the same row. */
function byIdentity(...lists: [readonly unknown[], readonly unknown[]]): [Parts, Parts] | undefined {
  const fields = [...(fieldsOf(lists[0][0] ?? lists[1][0])?.keys() ?? [])];
  for (const field of new Set([...IDENTIFIERS, ...fields.filter((each) => each.endsWith('Id')), 'name'])) {
    const keyed = lists.map((list) => new Map(list.map((item) => [fieldsOf(item)?.get(field), item])));
    const tellsApart = keyed.every(
      (items, side) => items.size === lists[side]?.length && [...items.keys()].every((key) => typeof key === 'string'),
    );
    if (tellsApart) return keyed as unknown as [Parts, Parts];
  }
  return undefined;
}

/** What differs between two JSON values, down to the smallest parts that can be told apart. */
export function changesBetween(before: unknown, after: unknown, path: string[] = [], around?: string): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  const about = nameOf(after) ?? nameOf(before) ?? around;
  if (before === undefined) return [{ path, about, kind: 'added', after }];
  if (after === undefined) return [{ path, about, kind: 'removed', before }];
  const lists = Array.isArray(before) && Array.isArray(after) ? byIdentity(before, after) : undefined;
  const [was, is] = lists ?? [fieldsOf(before), fieldsOf(after)];
  if (!was || !is) return [{ path, about, kind: 'changed', before, after }];
  return [...new Set([...is.keys(), ...was.keys()])].flatMap((key) =>
    changesBetween(was.get(key), is.get(key), [...path, key], about),
  );
}
