import { Type, type Static } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import {
  needsUnit,
  PriceFormula,
  quoteRequisition,
  RequisitionKind,
  type Quote,
  type RequisitionRule,
} from '@warledger/rules';
import type { Snapshot } from '../force/forces';
import { duringBattle, duringRefit } from './purchase';

const quote = {
  price: Type.Integer({ description: 'In RP. For a requisition bought for a unit, see each unit.' }),
  closed: Type.Optional(
    Type.Object({ code: Type.String(), detail: Type.String() }, { description: 'Why it cannot be bought now.' }),
  ),
};

export const PriceList = Type.Object({
  rp: Type.Integer(),
  requisitions: Type.Array(
    Type.Object({
      id: Type.String(),
      name: Type.String(),
      summary: Type.Optional(Type.String()),
      kind: RequisitionKind,
      formula: PriceFormula,
      ...quote,
      units: Type.Optional(
        Type.Array(Type.Object({ unitId: id('the unit'), name: Type.String(), ...quote }), {
          description: 'Present when it is bought for one unit.',
        }),
      ),
    }),
  ),
});
export type PriceList = Static<typeof PriceList>;

export function priceList({ state: { books, refit }, pack }: Snapshot, inBattle: boolean): PriceList {
  const busy = inBattle ? duringBattle(books.name) : refit && duringRefit(books.name, refit.requisition);
  const priced = (rule: RequisitionRule, unitId?: string): Quote => ({
    ...quoteRequisition(pack, books, rule, unitId),
    ...(busy && { closed: busy.refused }),
  });
  const requisitions = pack.requisitions
    .filter(({ enabled }) => enabled)
    .map((rule) => {
      const about = { id: rule.id, name: rule.name, summary: rule.summary, kind: rule.kind, formula: rule.price };
      if (!needsUnit(pack, rule)) return { ...about, ...priced(rule) };
      const units = books.cards.map(({ unitId, name }) => ({ unitId, name, ...priced(rule, unitId) }));
      const prices = units.filter(({ closed }) => !closed).map(({ price }) => price);
      if (prices.length > 0) return { ...about, price: Math.min(...prices), units };
      const closed = busy?.refused ?? {
        code: 'no-unit-can',
        detail: `No unit of ${books.name} can take ${rule.name} now`,
      };
      return { ...about, price: priced(rule).price, closed, units };
    });
  return { rp: books.rp, requisitions };
}
