import { Problem } from '@warledger/platform';

const PAGE = 100;

export function pageOf<Item>(
  items: readonly Item[],
  idOf: (item: Item) => string,
  { after, limit = PAGE }: { readonly after?: string; readonly limit?: number },
): { page: Item[]; next?: string } {
  const start = after === undefined ? 0 : items.findIndex((item) => idOf(item) === after) + 1;
  if (after !== undefined && start === 0) {
    throw new Problem(400, 'invalid-request', 'after names nothing in this list. Start again from its first page.');
  }
  const page = items.slice(start, start + limit);
  const last = page.at(-1);
  return { page, next: last && start + limit < items.length ? idOf(last) : undefined };
}
