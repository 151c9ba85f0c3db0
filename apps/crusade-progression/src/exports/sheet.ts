import type { ListHonour, ListUnit, OrderOfBattle } from '@warledger/army-lists';
import type { Books, Card, Honour } from '@warledger/rules';

const MAX_FILE_NAME = 60;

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

/** Only a-z, digits and dashes, so that it is safe in a header and on any disk. The ending keeps it from being `con`. */
export function fileNameOf(force: string): string {
  const words = force
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, MAX_FILE_NAME)
    .match(/[a-z0-9]+/g);
  return [...(words ?? []), 'order-of-battle'].join('-');
}
