import { useEffect, useRef, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import classes from './tab-links.module.css';

export interface TabLink {
  readonly to: string;
  readonly label: string;
  /** Current only on its own address, and not on those beneath it. */
  readonly end?: boolean;
}

export function TabLinks({ label, links }: { label: string; links: readonly TabLink[] }): ReactNode {
  const row = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // A phone has no room for every tab. Only the row scrolls, as scrollIntoView would move the page too.
  useEffect(() => {
    const tab = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (tab) row.current?.scrollTo({ left: tab.offsetLeft + (tab.offsetWidth - row.current.clientWidth) / 2 });
  }, [pathname]);
  return (
    <nav ref={row} aria-label={label} className={`${classes.tabs} no-print`}>
      {links.map(({ to, label, end }) => (
        <NavLink key={to} to={to} end={end} className={classes.tab}>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
