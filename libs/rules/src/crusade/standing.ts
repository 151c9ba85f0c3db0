import type { Card, Honour } from './card';
import { firstKeyword, hasKeyword, type Keyworded } from './keywords';
import { findEntry, findNamed, sameName } from './names';
import type { ScarRule } from './pack/entries';
import type { CrusadePack, Rank } from './pack/pack';

export function total<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** Why the unit gains no XP, honours or scars, if that is so. */
export function whyNoExperience(pack: CrusadePack, unit: Keyworded & { name: string }): string | undefined {
  const keyword = firstKeyword(unit, pack.experience.neverGainedBy);
  return keyword && `${unit.name} has the ${keyword} keyword, so it never gains XP, Battle Honours or Battle Scars`;
}

export function gainsExperience(pack: CrusadePack, unit: Keyworded): boolean {
  return firstKeyword(unit, pack.experience.neverGainedBy) === undefined;
}

function isUncapped(card: Card): boolean {
  return card.legendaryVeterans === true || hasKeyword(card, 'CHARACTER');
}

/** The most XP that the unit can have, if it has a limit. */
export function xpCap(pack: CrusadePack, card: Card): number | undefined {
  return isUncapped(card) ? undefined : pack.experience.cap;
}

export function honourLimit(pack: CrusadePack, card: Card): number {
  return isUncapped(card) ? pack.honours.raisedLimit : pack.honours.limit;
}

/** The honours that fill a slot and raise a price. */
export function honoursHeld(card: Pick<Card, 'honours'>): Honour[] {
  return card.honours.filter((honour) => honour.grantedBy === undefined);
}

export function rankIndex(pack: CrusadePack, xp: number): number {
  return Math.max(
    0,
    pack.ranks.findLastIndex((rank) => rank.minXp <= xp),
  );
}

export function rankOf(pack: CrusadePack, xp: number): Rank {
  const rank = pack.ranks[rankIndex(pack, xp)];
  if (!rank) throw new Error(`The pack ${pack.id} has no ranks`);
  return rank;
}

export function hasRank(pack: CrusadePack, card: Card, rank: string | undefined): boolean {
  return rank === undefined || rankIndex(pack, card.xp) >= pack.ranks.findIndex(({ name }) => sameName(name, rank));
}

export function scarRules(pack: CrusadePack, scars: readonly string[]): ScarRule[] {
  return scars.flatMap((scar) => findNamed(pack.scars, scar) ?? []);
}

export function honourCrusadePoints(pack: CrusadePack, unit: Keyworded, honour: Honour): number {
  if (honour.grantedBy !== undefined) return 0;
  const tier = honour.category === 'relic' ? (findNamed(pack.relics, honour.name)?.tier ?? honour.tier) : undefined;
  const usual = hasKeyword(unit, 'TITANIC') ? pack.honours.titanicCrusadePoints : pack.honours.crusadePoints;
  return findEntry(pack.relicTiers, tier ?? '')?.crusadePoints ?? honour.crusadePoints ?? usual;
}

export function crusadePoints(pack: CrusadePack, card: Card): number {
  const honours = total(card.honours, (honour) => honourCrusadePoints(pack, card, honour));
  return honours + card.scars.length * pack.outOfAction.scarCrusadePoints;
}
