import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Pages } from '../api/pages';
import { Empty, Loaded } from './states';

interface PagedProps<Item> {
  readonly pages: Pages<Item>;
  readonly empty: ReactNode;
  readonly emptyAction?: ReactNode;
  readonly children: (items: Item[]) => ReactNode;
}

/** A paged list with its loading, empty and error states. */
export function Paged<Item>({ pages, empty, emptyAction, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded query={pages}>
      {(items) => (
        <>
          {items.length === 0 ? <Empty action={emptyAction}>{empty}</Empty> : children(items)}
          {pages.more && (
            <Button variant="subtle" onClick={pages.more} loading={pages.isFetchingMore} className="no-print">
              Show more
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}
