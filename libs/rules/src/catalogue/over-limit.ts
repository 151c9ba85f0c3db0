import type { Static } from '@sinclair/typebox';
import type { RequisitionRule } from '../crusade/pack/entries';
import type { CrusadePack } from '../crusade/pack/pack';
import { oneOf } from '../crusade/schema';

export const OverLimitPolicy = oneOf(
  ['stay-over', 'raise-limit', 'advance-rp'],
  'What happens to a force that new prices push over its Supply Limit: it stays over and can add nothing, its limit ' +
    'rises by the difference, or it buys the increases that it needs, on credit if it lacks the RP.',
);
export type OverLimitPolicy = Static<typeof OverLimitPolicy>;

export function supplyRequisition(pack: CrusadePack): RequisitionRule | undefined {
  return pack.requisitions.find(({ enabled, effects }) => enabled && (effects?.supplyLimit ?? 0) > 0);
}

/** What a policy gives and takes. It answers only for the new prices, not for an excess that was there before. */
export function relief(
  pack: CrusadePack,
  policy: OverLimitPolicy,
  { supplyLimit, before, after }: { supplyLimit: number; before: number; after: number },
): { supply: number; rp: number } {
  const pushed = Math.max(0, after - Math.max(supplyLimit, before));
  if (policy === 'raise-limit') return { supply: pushed, rp: 0 };
  const rule = policy === 'advance-rp' ? supplyRequisition(pack) : undefined;
  const each = rule?.effects?.supplyLimit;
  if (!rule || !each) return { supply: 0, rp: 0 };
  const times = Math.ceil(pushed / each);
  return { supply: times * each, rp: times * rule.price.base };
}
