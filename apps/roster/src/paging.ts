import { Type } from '@sinclair/typebox';

const DEFAULT_PAGE = 100;

export const After = Type.Optional(Type.Integer({ minimum: 0, description: 'The `next` of the page before.' }));
export const Next = Type.Optional(
  Type.Integer({ description: 'Pass it as `after` for more. The last page has none.' }),
);

/** Asks for one row more than the page holds, to learn whether another page follows. */
export async function page<Row>(
  find: (limit: number) => Promise<Row[]>,
  cursor: (row: Row) => number,
  limit: number = DEFAULT_PAGE,
): Promise<{ rows: Row[]; next?: number }> {
  const rows = await find(limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next: last && cursor(last) };
}
