import { requireCard, type Books } from '../crusade/books';
import type { Card } from '../crusade/card';
import type { BookChange } from '../crusade/changes';
import { Draft } from '../crusade/draft';
import type { CrusadePack, Rank } from '../crusade/pack/pack';
import { rankIndex, whyNoExperience, xpCap } from '../crusade/standing';
import { isRefused, refuse, type Refused } from '../refusal';

export interface LateGrant {
  readonly promotions: number;
  readonly rp?: number;
  readonly supplyLimit?: number;
}

export const LATE_GRANT = "Late joiner's grant";

/** The rank that a promotion would bring the unit to. */
export function promotionOf(pack: CrusadePack, card: Card): Rank | Refused {
  const barred = whyNoExperience(pack, card);
  if (barred) return refuse('never-gains-experience', barred);
  const rank = pack.ranks[rankIndex(pack, card.xp) + 1];
  if (rank && rank.minXp <= (xpCap(pack, card) ?? Infinity)) return rank;
  return refuse('highest-rank', `${card.name} holds the highest rank that it can reach`);
}

/** Gives each unit the least XP of its next rank, and the force its RP and supply. */
export function takeLateGrant(
  pack: CrusadePack,
  books: Books,
  { promotions, rp = 0, supplyLimit = 0 }: LateGrant,
  unitIds: readonly string[],
): BookChange[] | Refused {
  if (new Set(unitIds).size < unitIds.length) return refuse('unit-repeated', 'The grant promotes a unit only once');
  if (unitIds.length > promotions) {
    return refuse('too-many-promotions', `The grant promotes up to ${promotions} units, not ${unitIds.length}`);
  }
  const draft = new Draft(pack, books);
  for (const unitId of unitIds) {
    const card = requireCard(books, unitId);
    if (isRefused(card)) return card;
    const rank = promotionOf(pack, card);
    if (isRefused(rank)) return rank;
    draft.changeXp(unitId, rank.minXp - card.xp, LATE_GRANT);
  }
  draft.changeRp(rp, LATE_GRANT);
  draft.changeSupplyLimit(supplyLimit, LATE_GRANT);
  return draft.changes.length > 0 ? draft.changes : refuse('empty-grant', 'Name a unit for the grant to promote');
}
