import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import classes from './tab-links.module.css';

export interface TabLink {
  readonly to: string;
  readonly label: string;
  /** Current only on its own address, and not on those beneath it. */
  readonly end?: boolean;
}

export function TabLinks({ label, links }: { label: string; links: readonly TabLink[] }): ReactNode {
  return (
    <nav aria-label={label} className={`${classes.tabs} no-print`}>
      {links.map(({ to, label, end }) => (
        <NavLink key={to} to={to} end={end} className={classes.tab}>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
