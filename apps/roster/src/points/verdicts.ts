import { withRefitOf, type CardOrder, type Verdicts } from '../cards/follow-cards.decider';
import type { Shelf } from '../catalogues/shelf';
import type { Force } from '../force.state';

/** Puts the cards' orders to the catalogue: a refit must be legal, and a corrected unit takes today's price. */
export function verdictsOn(shelf: Shelf, { entries, faction }: Force, orders: readonly CardOrder[]): Verdicts {
  const listed = new Map(entries.map(({ unitId, unit }) => [unitId, unit]));
  const objections = orders.flatMap(({ type, data }) => {
    if (type !== 'RefitOrdered') return [];
    const unit = listed.get(data.unitId);
    const objection = unit && shelf.check({ ...unit, ...data.refit }, faction, unit);
    return objection ? [{ requisitionId: data.requisitionId, ...objection.refused }] : [];
  });
  const prices = orders
    .flatMap(({ type, data }) => (type === 'RosterCorrected' ? data.units : []))
    .flatMap(({ unitId, unit: source }) => {
      const unit = listed.get(unitId);
      return unit ? [{ unitId, points: shelf.priceOf(withRefitOf(unit, source), faction) }] : [];
    });
  return { objections, prices };
}
