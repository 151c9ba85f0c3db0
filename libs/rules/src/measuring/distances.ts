export interface Reach {
  readonly horizontal: number;
  readonly vertical: number;
}

/** An edition's distances, in inches. */
export interface Distances {
  readonly coherency: {
    readonly near: Reach;
    /** From this many models, each needs two neighbours. */
    readonly twoNeighboursFrom?: number;
    readonly oneGroup: boolean;
    readonly fromEveryOther?: Reach;
  };
  readonly engagement: Reach;
  readonly objective: { readonly markerMm: number; readonly range: Reach; readonly areas: boolean };
  readonly setUp: { readonly fromEnemies: number; readonly fromEdge: number; readonly enemyZoneFromRound: number };
  /** How close to its Transport a unit stays, for each way of leaving that the edition has. */
  readonly disembark: Readonly<Partial<Record<string, number>>>;
}

const marker = { markerMm: 40, range: { horizontal: 3, vertical: 5 } };

export const DISTANCES: Readonly<Record<'40k-10' | '40k-11', Distances>> = {
  '40k-10': {
    coherency: { near: { horizontal: 2, vertical: 5 }, twoNeighboursFrom: 7, oneGroup: true },
    engagement: { horizontal: 1, vertical: 5 },
    objective: { ...marker, areas: false },
    setUp: { fromEnemies: 9, fromEdge: 6, enemyZoneFromRound: 3 },
    disembark: { disembark: 3, 'emergency-disembark': 6 },
  },
  '40k-11': {
    coherency: {
      near: { horizontal: 2, vertical: 5 },
      oneGroup: false,
      fromEveryOther: { horizontal: 9, vertical: 5 },
    },
    engagement: { horizontal: 2, vertical: 5 },
    objective: { ...marker, areas: true },
    setUp: { fromEnemies: 8, fromEdge: 6, enemyZoneFromRound: 3 },
    disembark: { disembark: 3, 'emergency-disembark': 6, 'combat-disembark': 6 },
  },
};
