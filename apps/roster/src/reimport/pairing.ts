import { looseKey, sameName, type Unit } from '@warledger/rules';

/** What a unit carries, whether or not its list could tell weapons from other wargear. */
export function itemsOf({ weapons, wargear, enhancement = '' }: Unit): Map<string, string> {
  const items = new Map([...weapons, ...wargear].map((item) => [looseKey(item), item]));
  items.delete(looseKey(enhancement));
  return items;
}

interface Traits {
  readonly unit: Unit;
  readonly sheet: string;
  readonly items: readonly string[];
}

/** A name of the player's own decides. Then a unit is likelier to have grown than shrunk, and to have kept its kit. */
function likeness(card: Traits, listed: Traits): number {
  const [was, is] = [card.unit, listed.unit];
  const named = sameName(was.name, is.name) && looseKey(is.name) !== listed.sheet;
  const shared = card.items.filter((item) => listed.items.includes(item)).length;
  return (
    (named ? 100 : 0) +
    (was.enhancement ? (looseKey(was.enhancement) === looseKey(is.enhancement ?? '') ? 20 : -10) : 0) +
    (was.models === is.models ? 8 : was.models < is.models ? 4 : 0) +
    (4 * shared) / Math.max(1, card.items.length, listed.items.length) +
    (was.points === is.points ? 1 : 0)
  );
}

/** For each unit of the list, the index of its card, if it has one. Only units of one datasheet pair up. */
export function pair(
  cards: readonly Unit[],
  listed: readonly Unit[],
  sheetOf: (unit: Unit) => string,
): (number | undefined)[] {
  const traits = (unit: Unit): Traits => ({ unit, sheet: looseKey(sheetOf(unit)), items: [...itemsOf(unit).keys()] });
  const known = cards.map(traits);
  const couples = listed
    .map(traits)
    .flatMap((unit, inList) =>
      known.flatMap((card, onCard) =>
        card.sheet === unit.sheet ? [{ inList, onCard, score: likeness(card, unit) }] : [],
      ),
    );
  const pairs = listed.map((): number | undefined => undefined);
  const taken = new Set<number>();
  for (const { inList, onCard } of couples.sort((a, b) => b.score - a.score)) {
    if (pairs[inList] !== undefined || taken.has(onCard)) continue;
    pairs[inList] = onCard;
    taken.add(onCard);
  }
  return pairs;
}
