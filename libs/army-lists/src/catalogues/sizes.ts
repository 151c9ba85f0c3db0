import type { UnitSize } from '@warledger/rules';

export interface ListedPrice {
  models: number;
  points: number;
  label?: string;
}

/** A table of points lists a few sizes; a unit between two of them pays for the larger. */
export function sizesFromTable(prices: ListedPrice[]): UnitSize[] {
  let [below, current] = [0, 0];
  return prices
    .toSorted((a, b) => a.models - b.models)
    .map(({ models, points, label }) => {
      if (models > current) [below, current] = [current, models];
      return { minModels: below === 0 ? models : below + 1, maxModels: models, points, ...(label && { label }) };
    });
}
