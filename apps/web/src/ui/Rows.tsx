import type { ReactNode } from 'react';
import classes from './rows.module.css';

/** A list of `li` children with a rule between them. */
export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={classes.rows}>{children}</ul>;
}
