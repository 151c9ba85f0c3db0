import { lazy, Suspense, useState, type ReactNode } from 'react';
import classes from './explained.module.css';
import type { Question } from './LinesDialog';

const LinesDialog = lazy(() => import('./LinesDialog'));

/** A number that opens onto the lines that add up to it. */
export function Explained({ children, ...question }: Question & { readonly children: string | number }): ReactNode {
  const [opened, setOpened] = useState<boolean>();
  return (
    <>
      <button
        type="button"
        className={classes.figure}
        aria-label={`${question.title}: ${children}`}
        aria-haspopup="dialog"
        onClick={() => setOpened(true)}
      >
        {children}
      </button>
      {opened !== undefined && (
        <Suspense>
          <LinesDialog {...question} opened={opened} onClose={() => setOpened(false)} />
        </Suspense>
      )}
    </>
  );
}
