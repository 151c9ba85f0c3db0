import { movedPrice, type Unit } from '@warledger/rules';
import type { Shelf } from './shelf';
import type { UnitListing } from './views';

const MOST_SIZES = 100;

/** What a unit would cost after a change, if the catalogue can tell. */
export function priceAfter(shelf: Shelf | undefined, faction: string, unit: Unit, changed: Unit): number | undefined {
  const listing = shelf?.pricingOf(unit, faction);
  return listing && movedPrice({ listing, unit }, { listing, unit: changed });
}

export function listingFor(shelf: Shelf | undefined, faction: string, unit: Unit): UnitListing {
  const listing = shelf?.listingOf(unit, faction);
  const largest = Math.max(0, ...(listing?.datasheet.sizes ?? []).map(({ maxModels }) => maxModels));
  const larger = Array.from({ length: Math.min(largest - unit.models, MOST_SIZES) }, (_, i) => unit.models + i + 1);
  const offered = listing?.enhancements ?? shelf?.enhancementsOf([faction, ...unit.factionKeywords]) ?? [];
  return {
    datasheet: listing?.datasheet,
    sizes: larger.flatMap((models) => {
      const pointsAfter = priceAfter(shelf, faction, unit, { ...unit, models });
      return pointsAfter === undefined ? [] : [{ models, pointsAfter }];
    }),
    enhancements: offered.map((enhancement) => ({ ...enhancement, pointsAfter: unit.points + enhancement.points })),
  };
}
