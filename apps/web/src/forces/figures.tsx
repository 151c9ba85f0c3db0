import type { Answer, Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { Explained } from '../history/Explained';
import classes from './figures.module.css';
import { useForce, type Card } from './force';

const FORCE_HISTORY = '/api/v1/leagues/{league}/cards/{forceId}/history';
const CARD_HISTORY = '/api/v1/leagues/{league}/cards/{forceId}/units/{unitId}/history';

type Histories<Path extends typeof FORCE_HISTORY | typeof CARD_HISTORY> = Answer<'get', Path>;

interface FigureProps<History> {
  readonly label: string;
  /** Picks the figure's lines out of a history. */
  readonly of: (history: History) => Schemas['Explanation'] | undefined;
  readonly children: number;
}

export function ForceFigure({ label, of, children }: FigureProps<Histories<typeof FORCE_HISTORY>>): ReactNode {
  const { force, path, at } = useForce();
  return (
    <Explained
      title={`${label} of ${force.name}`}
      about={[path, at, label]}
      lines={async () => of(await api.get(FORCE_HISTORY, { params: { path, query: { at } } }))?.lines ?? []}
    >
      {children}
    </Explained>
  );
}

export function CardFigure({
  card,
  label,
  of,
  children,
}: FigureProps<Histories<typeof CARD_HISTORY>> & { card: Card }): ReactNode {
  const { path, at } = useForce();
  const params = { path: { ...path, unitId: card.unitId }, query: { at } };
  return (
    <Explained
      title={`${label} of ${card.name}`}
      about={[params, label]}
      lines={async () => of(await api.get(CARD_HISTORY, { params }))?.lines ?? []}
    >
      {children}
    </Explained>
  );
}

/** Large figures side by side, each above its label. */
export function Figures({
  children,
}: {
  children: readonly (readonly [label: string, figure: ReactNode])[];
}): ReactNode {
  return (
    <dl className={classes.figures}>
      {children.map(([label, figure], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
