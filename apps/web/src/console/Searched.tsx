import { Button, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Rows } from '../ui/Rows';
import { Empty } from '../ui/states';

interface SearchedProps<Item> {
  readonly items: readonly Item[];
  /** The search field's label. */
  readonly label: string;
  readonly children: (item: Item) => ReactNode;
}

const AT_ONCE = 20;

/** Rows of a list that may hold thousands. A short one has no search field. */
export function Searched<Item extends { name: string }>({ items, label, children }: SearchedProps<Item>): ReactNode {
  const [typed, setTyped] = useState('');
  const [shown, setShown] = useState(AT_ONCE);
  const found = items.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  return (
    <>
      {(items.length > AT_ONCE || typed) && (
        <TextInput
          type="search"
          aria-label={label}
          placeholder={label}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      )}
      {found.length === 0 ? <Empty>No name matches.</Empty> : <Rows>{found.slice(0, shown).map(children)}</Rows>}
      {found.length > shown && (
        <Button variant="subtle" onClick={() => setShown(shown * 3)}>
          Show more
        </Button>
      )}
    </>
  );
}
