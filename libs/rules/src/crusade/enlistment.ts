import { unitOf, type Books } from './books';
import type { Card, Honour, OpeningBalance, OpeningCard, Unit } from './card';
import type { BookChange, ForceRecord } from './changes';
import { Draft } from './draft';
import { hasKeyword } from './keywords';
import { findNamed, nameKey } from './names';
import type { CrusadePack } from './pack/pack';
import { requisitionPrice } from './requisition-quotes';
import { gainsExperience, rankIndex, xpCap } from './standing';

const OPENING = 'Opening balance';

export function recordOf({ battles, victories, counters, boons, firstCharacter }: Books): ForceRecord {
  return { battles, victories, counters, boons, ...(firstCharacter !== undefined && { firstCharacter }) };
}

export function startForce(
  pack: CrusadePack,
  books: Books,
  supplyLimit: number = pack.force.startingSupplyLimit,
): BookChange[] {
  const draft = new Draft(pack, books);
  draft.changeRp(pack.force.startingRp, 'A new Crusade force');
  draft.noteSupplyLimit(supplyLimit, 'A new Crusade force');
  return draft.changes;
}

export function enlistUnit(pack: CrusadePack, books: Books, unitId: string, unit: Unit): BookChange[] {
  const draft = new Draft(pack, books);
  const first = books.firstCharacter === undefined && hasKeyword(unit, 'CHARACTER');
  draft.add('CardOpened', { unitId, unit: unitOf(unit), ...(first && { firstCharacter: true }) });
  const [xp, ...recruitXp] = books.boons.recruitXp;
  if (xp !== undefined && gainsExperience(pack, unit)) {
    draft.changeXp(unitId, xp, 'Victor bonus');
    draft.add('BoonsChanged', { boons: { ...books.boons, recruitXp }, rule: 'Victor bonus' });
  }
  return draft.changes;
}

/** A unit that joins with an Enhancement costs its force the requisition's price, even into debt. */
export function payForEnhancement(pack: CrusadePack, booksWithoutIt: Books): BookChange[] {
  const rule = pack.requisitions.find(({ kind }) => kind === 'enhancement');
  if (!rule) return [];
  const draft = new Draft(pack, booksWithoutIt);
  draft.payFor(rule, requisitionPrice(booksWithoutIt, rule));
  return draft.changes;
}

/** The weapon that an honour modifies, or turned into a relic. */
export function weaponOf(honour: Honour): string | undefined {
  return honour.category === 'weapon' ? honour.name : honour.weapon;
}

/** Puts a changed unit on its card. A weapon that is gone takes its modifications or relic with it. */
export function refitCard(draft: Draft, card: Card, unit: Unit, rule: string): void {
  const { unitId } = card;
  const count = (weapons: readonly string[], key: string): number =>
    weapons.filter((each) => nameKey(each) === key).length;
  const [before, after] = [
    [...card.weapons, ...card.wargear],
    [...unit.weapons, ...unit.wargear],
  ];
  const kept: string[] = [];
  for (const honour of card.honours) {
    const key = nameKey(weaponOf(honour) ?? '');
    // An imported honour may name a weapon that the card never listed; that one was not replaced.
    if (count(before, key) === 0) continue;
    if (count(kept, key) < count(after, key)) kept.push(key);
    else draft.loseHonour(unitId, honour, rule);
  }
  draft.add('CardUpdated', { unitId, unit: unitOf(unit) });
}

/** Gives an imported honour the pack's spelling and category, where the pack knows it. */
function recognise(pack: CrusadePack, honour: Honour): Honour {
  if (honour.category === 'weapon') return honour;
  const relic = findNamed(pack.relics, honour.name);
  if (relic) return { ...honour, category: 'relic', name: relic.name, tier: relic.tier };
  const trait = findNamed(
    pack.traitTables.flatMap((table) => table.traits),
    honour.name,
  );
  return trait ? { ...honour, category: 'trait', name: trait.name } : honour;
}

function openCard(draft: Draft, opening: OpeningCard): void {
  const { pack } = draft;
  const { unitId } = opening;
  const before = draft.card(unitId);
  if (!before) return;
  const learns = gainsExperience(pack, before);
  const {
    xp = 0,
    honours = [],
    scars = [],
    honoursDue = 0,
    legendaryVeterans,
  }: Partial<OpeningCard> = learns ? opening : {};
  if (xp > 0) draft.add('ExperienceChanged', { unitId, amount: xp, rule: OPENING });
  for (const honour of honours) draft.add('HonourGained', { unitId, honour: recognise(pack, honour), rule: OPENING });
  for (const scar of scars) {
    draft.add('ScarGained', { unitId, scar: findNamed(pack.scars, scar)?.name ?? scar, rule: OPENING });
  }
  const card = draft.card(unitId) ?? before;
  const legendary = legendaryVeterans === true || card.xp > (xpCap(pack, card) ?? Infinity);
  const restated: Card = {
    ...card,
    promotions: rankIndex(pack, card.xp),
    honoursDue: card.honoursDue + honoursDue,
    tallies: { ...card.tallies, ...opening.tallies },
    ...(legendary && { legendaryVeterans: true }),
  };
  draft.add('CardRestated', { unitId, card: restated, rule: OPENING });
}

/** Takes an earlier record as it is stated, however untidy. Only the RP cap is kept. */
export function applyOpeningBalance(pack: CrusadePack, books: Books, balance: OpeningBalance): BookChange[] {
  const draft = new Draft(pack, books);
  const {
    rp = books.rp,
    supplyLimit = books.supplyLimit,
    battles = books.battles,
    victories = books.victories,
  } = balance;
  draft.changeRp(rp - books.rp, OPENING);
  draft.noteSupplyLimit(supplyLimit, OPENING);
  if (battles !== books.battles || victories !== books.victories) {
    draft.add('RecordRestated', { record: { ...recordOf(books), battles, victories }, rule: OPENING });
  }
  for (const opening of balance.units) openCard(draft, opening);
  return draft.changes;
}
