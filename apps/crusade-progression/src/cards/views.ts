import { isDeepStrictEqual } from 'node:util';
import type { CardsDifference, CardView, ForceCards } from '@warledger/contracts';
import {
  counterValue,
  countersOf,
  crusadePoints,
  honourLimit,
  rankOf,
  supplyUsed,
  total,
  whyNoExperience,
  xpCap,
  type Books,
  type Card,
  type CrusadePack,
} from '@warledger/rules';
import type { Snapshot } from '../force/forces';

function countersView(pack: CrusadePack, books: Books, card?: Card): CardView['counters'] {
  const rules = countersOf(pack, books.faction, card ? 'unit' : 'force');
  return rules.map((rule) => ({ id: rule.id, name: rule.name, value: counterValue(rule, card ?? books) }));
}

function honoursToChoose(pack: CrusadePack, card: Card): number {
  const byTally = card.veteran && card.veteran.tally >= pack.veterans.marksPerHonour ? 1 : 0;
  return card.honoursDue + card.bonusHonours.length + byTally;
}

function cardView(pack: CrusadePack, books: Books, card: Card): CardView {
  const gainsNoExperience = whyNoExperience(pack, card);
  const cap = xpCap(pack, card);
  const next = pack.ranks.find(({ minXp }) => minXp > card.xp && minXp <= (cap ?? Infinity));
  return {
    ...card,
    counters: countersView(pack, books, card),
    rank: rankOf(pack, card.xp).name,
    ...(gainsNoExperience ? { gainsNoExperience } : { nextRankAt: next?.minXp, xpCap: cap }),
    crusadePoints: crusadePoints(pack, card),
    honourLimit: honourLimit(pack, card),
    honoursToChoose: honoursToChoose(pack, card),
  };
}

function departedView(pack: CrusadePack, books: Books, { card, how }: Books['departed'][number]): CardView {
  return { ...cardView(pack, books, card), departed: how };
}

/** One card, serving or departed. */
export function unitView({ pack, state: { books } }: Snapshot, unitId: string): CardView | undefined {
  const serving = books.cards.find((card) => card.unitId === unitId);
  if (serving) return cardView(pack, books, serving);
  const gone = books.departed.find(({ card }) => card.unitId === unitId);
  return gone && departedView(pack, books, gone);
}

export function forceView({ pack, state }: Snapshot): ForceCards {
  const { forceId, seasonId, memberId, books } = state;
  const { name, faction, rp, supplyLimit, battles, victories, boons } = books;
  const cards = books.cards.map((card) => cardView(pack, books, card));
  const used = supplyUsed(cards);
  const unrewarded = state.battles.filter((battle) => battle.unrewarded).map((battle) => battle.battleId);
  return {
    forceId,
    seasonId,
    memberId,
    name,
    faction,
    rp,
    supplyLimit,
    supplyUsed: used,
    overSupplyLimit: used > supplyLimit,
    battles,
    victories,
    crusadePoints: total(cards, (card) => card.crusadePoints),
    counters: countersView(pack, books),
    boons,
    heldBattles: state.battles.filter((battle) => battle.held).map((battle) => battle.battleId),
    ...(unrewarded.length > 0 && { unrewardedBattles: unrewarded }),
    openRequisitionId: state.refit?.requisitionId,
    cards,
    departed: books.departed.map((gone) => departedView(pack, books, gone)),
  };
}

export function everyCard(view: ForceCards): CardView[] {
  return [...view.cards, ...view.departed];
}

const FORCE_FIGURES = [
  'name',
  'rp',
  'supplyLimit',
  'supplyUsed',
  'overSupplyLimit',
  'battles',
  'victories',
  'crusadePoints',
  'counters',
  'boons',
] as const;
const CARD_FIGURES = [
  'name',
  'datasheet',
  'points',
  'models',
  'weapons',
  'wargear',
  'enhancement',
  'xp',
  'rank',
  'crusadePoints',
  'honours',
  'honoursToChoose',
  'scars',
  'setbacksDue',
  'tallies',
  'upgrades',
  'veteran',
  'badges',
  'counters',
] as const;

/** Every figure that differs between two views of a force. A unit that came, left or came back differs in `status`. */
export function compare(before: ForceCards, after: ForceCards): CardsDifference {
  const earlier = new Map(everyCard(before).map((card) => [card.unitId, card]));
  const status = (card: CardView | undefined): string | undefined => card && (card.departed ?? 'serving');
  const figures = [
    ...FORCE_FIGURES.map((field) => ({ name: after.name, field, before: before[field], after: after[field] })),
    ...everyCard(after).flatMap((card) => {
      const { unitId, name } = card;
      const old = earlier.get(unitId);
      const own = old
        ? CARD_FIGURES.map((field) => ({ unitId, name, field, before: old[field], after: card[field] }))
        : [];
      return [{ unitId, name, field: 'status', before: status(old), after: status(card) }, ...own];
    }),
  ];
  return figures
    .filter((figure) => !isDeepStrictEqual(figure.before, figure.after))
    .map((figure) => ({ ...figure, before: figure.before ?? null, after: figure.after ?? null }));
}
