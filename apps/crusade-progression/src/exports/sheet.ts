import type { ListHonour, ListUnit, OrderOfBattle } from '@warledger/army-lists';
import type { Books, Card, Honour } from '@warledger/rules';

function listHonour({ category, name, modifications }: Honour): ListHonour {
  const kind = category === 'trait' || category === 'relic' || category === 'weapon' ? category : 'other';
  return { kind, name, ...(modifications && { modifications }) };
}

function listUnit(card: Card): ListUnit {
  const { name, datasheet, points, models, factionKeywords, weapons, wargear, enhancement, xp, scars, tallies } = card;
  return {
    name,
    datasheet,
    points,
    models,
    composition: card.composition ?? [],
    keywords: [...card.keywords, ...card.selectableKeywords, ...card.grantedKeywords, ...factionKeywords],
    factionKeywords,
    weapons,
    wargear,
    enhancement,
    warlord: false,
    xp,
    honours: card.honours.map(listHonour),
    scars,
    kills: tallies.kills,
    battlesPlayed: tallies.battles,
    battlesSurvived: tallies.survived,
  };
}

export function sheetOf({ name, faction, cards, rp, supplyLimit, battles, victories }: Books): OrderOfBattle {
  // A sheet has no way to state a debt.
  const crusade = { rp: Math.max(0, rp), supplyLimit, battles, victories };
  return { name, faction, detachment: null, units: cards.map(listUnit), crusade };
}
