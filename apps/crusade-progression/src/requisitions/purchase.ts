import {
  buyRequisition,
  isRefused,
  needsUnit,
  refuse,
  type CrusadePack,
  type Refused,
  type Rulebooks,
} from '@warledger/rules';
import type { InputData, InputFields } from '../force/inputs';
import type { Fact, ForceState } from '../force/state';

export function duringBattle(force: string): Refused {
  return refuse('battle-in-progress', `No requisition can be bought while ${force} is in the middle of a battle`);
}

export function duringRefit(force: string, requisition: string): Refused {
  return refuse(
    'refit-conflict',
    `${force} is waiting for its Order of Battle to apply ${requisition}; try again in a moment`,
  );
}

function isPayment(change: Fact): boolean {
  return change.type === 'RpChanged' && change.data.amount < 0;
}

/** A requisition that changes a unit only reserves its RP here. It takes effect when roster has applied it. */
export function purchase(
  pack: CrusadePack,
  { books }: ForceState,
  { choiceId, order, inBattle, rules }: InputData<'BuyRequisition'>,
): Fact[] | Refused {
  if (inBattle) return duringBattle(books.name);
  const bought = buyRequisition(pack, books, order);
  if (isRefused(bought)) return bought;
  const { rule, price, changes } = bought;
  const unitId = needsUnit(pack, rule) ? order.unitId : undefined;
  const receipt = { requisitionId: choiceId, requisition: rule.name, cost: price };
  if (!bought.refit || !unitId) return [{ type: 'RequisitionBought', data: { ...receipt, unitId } }, ...changes];
  const { points, models, weapons, wargear, enhancement, composition } = bought.refit;
  const refit = { points, models, weapons, wargear, enhancement, composition };
  return [{ type: 'RefitOrdered', data: { ...receipt, unitId, refit, order, rules } }, ...changes.filter(isPayment)];
}

export function settleRefit(
  rulebooks: Rulebooks,
  { refit, books }: ForceState,
  { choiceId, refusal }: InputFields<'SettleRefit'>,
): Fact[] {
  if (refit?.requisitionId !== choiceId) return [];
  const { requisitionId, requisition, cost, unitId, order, rules } = refit;
  const receipt = { requisitionId, requisition, cost, unitId };
  // Roster may have changed the force since the RP were reserved, and has had the last word on that.
  const bought = refusal
    ? { refused: refusal }
    : buyRequisition(rulebooks(rules), { ...books, rp: books.rp + cost }, order, { standing: true });
  if (!isRefused(bought))
    return [{ type: 'RequisitionBought', data: receipt }, ...bought.changes.filter((change) => !isPayment(change))];
  const refund: Fact[] = cost > 0 ? [{ type: 'RpChanged', data: { amount: cost, rule: 'Refund' } }] : [];
  return [{ type: 'RequisitionRefunded', data: { ...receipt, ...bought.refused } }, ...refund];
}
