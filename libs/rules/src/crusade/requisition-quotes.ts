import { isRefused, refuse, type Refused } from '../refusal';
import { requireCard, type Books } from './books';
import type { Card } from './card';
import { counterValue, countersOf } from './draft';
import { hasKeyword, keywordFault } from './keywords';
import { findEntry, includesName } from './names';
import type { RequisitionRule, VeteranPath } from './pack/entries';
import type { CrusadePack } from './pack/pack';
import { hasRank, honoursHeld, rankOf, scarRules, whyNoExperience } from './standing';
import { checkRosterOpen } from './supply';

export interface Quote {
  readonly price: number;
  /** Why it cannot be bought now, if it cannot. */
  readonly closed?: Refused['refused'];
}

/** Whether it changes the unit on the Order of Battle. */
export function isRefit({ kind }: RequisitionRule): boolean {
  return kind === 'enhancement' || kind === 'rearm' || kind === 'recruits';
}

export function needsUnit(pack: CrusadePack, rule: RequisitionRule): boolean {
  const { xp, counters = [] } = rule.effects ?? {};
  const unitCounter = counters.some(({ id }) => findEntry(pack.counters, id)?.scope === 'unit');
  return (
    rule.kind !== 'effects' || rule.price.per === 'honour' || unitCounter || Boolean(xp ?? rule.units ?? rule.minRank)
  );
}

export function requisitionPrice(books: Books, rule: RequisitionRule, card?: Card): number {
  if (books.boons.freeRequisitions.includes(rule.id)) return 0;
  const { base, per, every = 1, max = Infinity } = rule.price;
  const honours = per === 'honour' && card ? honoursHeld(card).length : 0;
  const enhancements =
    per === 'enhancement' ? books.cards.filter((each) => each !== card && each.enhancement).length : 0;
  return Math.min(base + Math.ceil((honours + enhancements) / every), max);
}

/** The first CHARACTER needs no rank for its Enhancement, until the force has fought. */
export function isFoundingHero(books: Books, card: Card): boolean {
  return books.battles === 0 && books.firstCharacter === card.unitId;
}

export function veteranPathsFor(pack: CrusadePack, card: Card): VeteranPath[] {
  return pack.veteranPaths.filter((path) => !keywordFault(path.units, card));
}

function checkKind(pack: CrusadePack, books: Books, rule: RequisitionRule, card: Card): Refused | undefined {
  const { name } = card;
  switch (rule.kind) {
    case 'enhancement': {
      if (card.enhancement)
        return refuse('already-enhanced', `${name} already has the Enhancement ${card.enhancement}`);
      const scar = scarRules(pack, card.scars).find((each) => each.barsEnhancement);
      if (scar) return refuse('scar-forbids', `${rule.name} is closed to ${name} while it has ${scar.name}`);
      if (isFoundingHero(books, card) || card.honoursDue > 0) return undefined;
      return refuse(
        'no-honour-due',
        `${rule.name} is for a force's first CHARACTER before its first battle, or takes the place of an honour due for a rank; ${name} has none due`,
      );
    }
    case 'legendary-veterans': {
      const { cap } = pack.experience;
      if (card.legendaryVeterans) return refuse('already-bought', `${name} already has ${rule.name}`);
      if (hasKeyword(card, 'CHARACTER')) return refuse('not-for-unit', `${name} is a CHARACTER, whose XP has no cap`);
      return card.xp >= cap ? undefined : refuse('xp-too-low', `${rule.name} needs ${cap} XP; ${name} has ${card.xp}`);
    }
    case 'repair':
      return card.scars.length > 0 ? undefined : refuse('no-such-scar', `${name} has no Battle Scars`);
    case 'veteran-path':
      if (card.veteran) return refuse('already-bought', `${name} already follows a veteran path`);
      return veteranPathsFor(pack, card).length > 0
        ? undefined
        : refuse('not-for-unit', `No veteran path is open to ${name}`);
    default:
      return undefined;
  }
}

function checkUnit(pack: CrusadePack, books: Books, rule: RequisitionRule, card: Card): Refused | undefined {
  const fault = keywordFault(rule.units, card);
  if (fault) return refuse('not-for-unit', `${card.name} cannot take ${rule.name}, which ${fault}`);
  const teaches = rule.kind === 'legendary-veterans' || rule.kind === 'veteran-path' || Boolean(rule.effects?.xp);
  const barred = teaches && whyNoExperience(pack, card);
  if (barred) return refuse('never-gains-experience', barred);
  if (rule.minRank && !hasRank(pack, card, rule.minRank)) {
    return refuse(
      'rank-too-low',
      `${rule.name} needs the ${rule.minRank} rank; ${card.name} is ${rankOf(pack, card.xp).name}`,
    );
  }
  return checkKind(pack, books, rule, card);
}

function checkForce(pack: CrusadePack, books: Books, rule: RequisitionRule): Refused | undefined {
  if (!rule.enabled) return refuse('requisition-disabled', `${rule.name} is switched off in this league`);
  if (rule.factions?.length && !includesName(rule.factions, books.faction)) {
    return refuse(
      'not-for-faction',
      `${rule.name} is for ${rule.factions.join(' or ')} forces; ${books.name} is ${books.faction}`,
    );
  }
  return isRefit(rule) ? checkRosterOpen(pack) : undefined;
}

function checkFunds(
  pack: CrusadePack,
  books: Books,
  rule: RequisitionRule,
  card: Card | undefined,
): Refused | undefined {
  for (const { id, amount } of rule.effects?.counters ?? []) {
    const counter = findEntry(countersOf(pack, books.faction), id);
    if (!counter)
      return refuse('unknown-counter', `${rule.name} uses the counter ${id}, which ${books.name} does not keep`);
    const holder = counter.scope === 'unit' ? card : books;
    if (holder && counterValue(counter, holder) + amount < (counter.min ?? 0)) {
      return refuse(
        'counter-too-low',
        `${rule.name} takes ${-amount} ${counter.name}; ${holder.name} has ${counterValue(counter, holder)}`,
      );
    }
  }
  const price = requisitionPrice(books, rule, card);
  if (price === 0 || price <= books.rp) return undefined;
  return refuse('not-enough-rp', `${rule.name} costs ${price} RP; ${books.name} has ${books.rp}`);
}

/** What a requisition costs now, for this unit if it is bought for one, and why it is closed if it is. */
export function quoteRequisition(pack: CrusadePack, books: Books, rule: RequisitionRule, unitId?: string): Quote {
  const found = unitId === undefined ? undefined : requireCard(books, unitId);
  const card = isRefused(found) ? undefined : found;
  const noUnit = isRefused(found) ? found : refuse('unit-needed', `${rule.name} is bought for one unit; name it`);
  const unitFault = card ? checkUnit(pack, books, rule, card) : noUnit;
  const fault =
    checkForce(pack, books, rule) ??
    (needsUnit(pack, rule) ? unitFault : undefined) ??
    checkFunds(pack, books, rule, card);
  return { price: requisitionPrice(books, rule, card), ...(fault && { closed: fault.refused }) };
}
