import { useInfiniteQuery } from '@tanstack/react-query';

export interface Pages<Item> {
  /** The items of every page read so far. */
  readonly data: Item[] | undefined;
  readonly error: unknown;
  readonly refetch: () => unknown;
  /** Reads the next page. Undefined when there is none. */
  readonly more: (() => void) | undefined;
  readonly isFetchingMore: boolean;
}

/** A paged list. The key must name all that `read` depends on. */
export function usePages<Item, Cursor extends string | number>(
  key: readonly unknown[],
  read: (cursor: Cursor | undefined) => Promise<readonly [items: readonly Item[], next: Cursor | undefined]>,
): Pages<Item> {
  const query = useInfiniteQuery({
    queryKey: ['pages', ...key],
    initialPageParam: undefined as Cursor | undefined,
    queryFn: ({ pageParam }) => read(pageParam as Cursor | undefined),
    getNextPageParam: ([, next]) => next,
  });
  return {
    data: query.data?.pages.flatMap(([items]) => items),
    error: query.error,
    refetch: query.refetch,
    more: query.hasNextPage ? () => void query.fetchNextPage() : undefined,
    isFetchingMore: query.isFetchingNextPage,
  };
}
