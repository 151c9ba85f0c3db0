import type { ReactNode } from 'react';
import classes from './map.module.css';
import type { Contender } from './reads';

const COLOURS = {
  blue: '#3b6fc4',
  red: '#c43d2f',
  gold: '#b88e24',
  green: '#3f8f4a',
  purple: '#8352b8',
  orange: '#d16f1e',
  teal: '#2c8679',
  pink: '#c9508f',
};

/** A force that fights for itself has no colour, so its id picks one. */
export function colourOf({ id, colour }: Contender): string {
  const all = Object.values(COLOURS);
  return colour ? COLOURS[colour] : (all[parseInt(id.slice(-4), 16) % all.length] ?? COLOURS.teal);
}

/** A contender's name beside its colour on the map. */
export function Banner({ of }: { of: Contender }): ReactNode {
  return (
    <span>
      <span className={classes.swatch} style={{ background: colourOf(of) }} />
      {of.name}
    </span>
  );
}
