import { factionKeyword } from '@warledger/army-lists';
import {
  catalogueKey,
  checkPrice,
  checkSize,
  legalPrice,
  looseKey,
  matchDatasheet,
  type Catalogue,
  type Datasheet,
  type Enhancement,
  type Listing,
  type Refused,
  type Unit,
} from '@warledger/rules';

type Identity = Pick<Unit, 'datasheet' | 'factionKeywords' | 'splitGroup'>;

/** Every spelling that matches for sure ends alike, because an army's name only ever comes before. */
const ending = (name: string): string => looseKey(name).slice(-3);

const armyKeys = (names: readonly string[]): string[] =>
  names.flatMap((name) => [looseKey(name), looseKey(factionKeyword(name))]);

const overlap = (keys: readonly string[], others: readonly string[]): boolean =>
  keys.some((key) => others.includes(key));

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

interface Shelved {
  readonly datasheet: Datasheet;
  readonly key: string;
  readonly armies: readonly string[];
}

/** A catalogue, indexed so that finding a unit's datasheet does not go through them all. */
export class Shelf {
  private readonly all: Shelved[];
  private readonly byEnding: Map<string, Shelved[]>;
  private readonly enhancements: { armies: string[]; offered: Enhancement[] }[];

  constructor(readonly catalogue: Catalogue) {
    const byArmy = grouped(catalogue.datasheets, (each) => [each.faction, ...each.factionKeywords].join('\n'));
    this.all = [...byArmy].flatMap(([names, datasheets]) => {
      const armies = armyKeys(names.split('\n'));
      return datasheets.map((datasheet) => ({ datasheet, key: catalogueKey(datasheet.name), armies }));
    });
    this.byEnding = grouped(this.all, ({ datasheet }) => ending(datasheet.name));
    this.enhancements = [...grouped(catalogue.enhancements, ({ faction }) => faction)].map(([faction, offered]) => ({
      armies: armyKeys([faction]),
      offered,
    }));
  }

  /** Those whose names have every word. Without words, those of the faction. The faction's own come first. */
  search(words: string, faction: string | undefined): Datasheet[] {
    const keys = words.split(/\s+/).filter(Boolean).map(catalogueKey);
    const army = armyKeys(faction === undefined ? [] : [faction]);
    const isOwn = ({ armies }: Shelved): boolean => overlap(army, armies);
    const found = this.all
      .filter(({ key }) => keys.every((word) => key.includes(word)))
      .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
    const own = found.filter(isOwn);
    const others = keys.length === 0 && own.length > 0 ? [] : found.filter((each) => !isOwn(each));
    return [...own, ...others].map(({ datasheet }) => datasheet);
  }

  /** The datasheet that a name surely means, in any army's book. */
  named(name: string, faction: string | undefined): Datasheet | undefined {
    return sure(name, faction, this.byEnding.get(ending(name)) ?? []);
  }

  /** Only its own armies' books count: another army's unit of the same name says nothing of its price. */
  listingOf(unit: Identity, faction: string): Listing | undefined {
    const names = [faction, ...unit.factionKeywords];
    const army = armyKeys(names);
    const own = (this.byEnding.get(ending(unit.datasheet)) ?? []).filter(
      ({ datasheet, armies }) => datasheet.factionKeywords.length === 0 || overlap(army, armies),
    );
    // Books share names, such as a Chapter's own version of a tank, and then the Faction keywords tell them apart.
    const within = own.filter(({ datasheet }) =>
      datasheet.factionKeywords.every((each) => army.includes(looseKey(each))),
    );
    const specific = within.filter(({ datasheet }) => datasheet.factionKeywords.length > 1);
    const searches = [
      [faction, specific] as const,
      ...[...names, ...names.map(factionKeyword)].map((name) => [name, own] as const),
      [faction, within] as const,
    ];
    for (const [name, among] of searches) {
      const datasheet = sure(unit.datasheet, name, among);
      if (datasheet) return { datasheet, enhancements: this.enhancementsOf([...names, datasheet.faction]) };
    }
    return undefined;
  }

  /** The parts of a split unit share one price, which no catalogue divides. */
  pricingOf(unit: Identity, faction: string): Listing | undefined {
    return unit.splitGroup === undefined ? this.listingOf(unit, faction) : undefined;
  }

  enhancementsOf(factions: readonly string[]): Enhancement[] {
    const army = armyKeys(factions);
    return this.enhancements.filter(({ armies }) => overlap(army, armies)).flatMap(({ offered }) => offered);
  }

  /** What the unit should cost: what it does, unless the catalogue knows better. */
  priceOf(unit: Unit, faction: string): number {
    const listing = this.pricingOf(unit, faction);
    return (listing && legalPrice(listing, unit)) ?? unit.points;
  }

  /** A unit that keeps the size that it had `before` is not held to the legal ones, so that it can still be refitted. */
  check(unit: Unit, faction: string, before?: Unit): Refused | undefined {
    const listing = this.pricingOf(unit, faction);
    if (!listing) return undefined;
    return (before?.models === unit.models ? undefined : checkSize(listing, unit)) ?? checkPrice(listing, unit);
  }
}

function sure(name: string, faction: string | undefined, among: readonly Shelved[]): Datasheet | undefined {
  const candidates = among.map(({ datasheet }) => datasheet);
  const found = matchDatasheet(name, faction, candidates);
  return found.confidence === 'sure' ? found.match : undefined;
}
