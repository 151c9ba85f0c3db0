import { Paper, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import classes from './fold.module.css';

interface FoldProps {
  readonly title: string;
  readonly startsOpen?: boolean;
  /** It sits inside a section, and needs no frame of its own. */
  readonly inner?: boolean;
  readonly children: ReactNode;
}

/** Keeps what few battles need out of the way. */
export function Fold({ title, startsOpen = false, inner, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const fold = (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className={classes.summary}>{title}</summary>
      {open && (
        <Stack gap="md" pb="sm">
          {children}
        </Stack>
      )}
    </details>
  );
  return inner ? fold : <Paper px={{ base: 'sm', sm: 'lg' }}>{fold}</Paper>;
}
