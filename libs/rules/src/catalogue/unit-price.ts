import type { Unit } from '../crusade/card';
import { isRefused, refuse, type Refused } from '../refusal';
import { choicesOf, type Datasheet, type Enhancement } from './datasheet';
import { describeSizes, priceLoadout, type Loadout } from './loadout';
import { catalogueKey, looseKey } from './match';

/** What a catalogue knows that bears on one unit's price. */
export interface Listing {
  readonly datasheet: Datasheet;
  /** Those of the unit's army. */
  readonly enhancements: readonly Enhancement[];
}

export type PricedUnit = Pick<Unit, 'models' | 'points' | 'weapons' | 'wargear'> &
  Pick<Partial<Unit>, 'enhancement' | 'composition' | 'selectedRules'>;

interface Tariff {
  /** The usual price first. The others are for a later copy in an army, a labelled size or another detachment. */
  readonly prices: readonly { readonly tier: string; readonly points: number }[];
  /** What each of its priced options costs. A list names an item once however many there are, so it may pay more. */
  readonly options: readonly number[];
  /** It has an Enhancement that the catalogue does not price. */
  readonly open: boolean;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const plural = (models: number): string => `${models} ${models === 1 ? 'model' : 'models'}`;

function optionsPaid(datasheet: Datasheet, unit: PricedUnit): { total: number; options: number[] } {
  const offers = new Map<string, number[]>();
  for (const { name, points } of datasheet.options.flatMap((option) => choicesOf(datasheet, option))) {
    offers.set(catalogueKey(name), [...(offers.get(catalogueKey(name)) ?? []), points]);
  }
  // One of each starting item is in the size's price, even if a second can be bought.
  const free = new Set(datasheet.wargear?.map(catalogueKey));
  const items = [...unit.weapons, ...unit.wargear, ...(unit.selectedRules ?? [])]
    .filter((name) => !free.delete(catalogueKey(name)))
    .map((name) => ({ name, count: 1 }));
  const taken = [...items, ...(unit.composition ?? [])].flatMap(({ name, count }) => {
    const prices = offers.get(catalogueKey(name));
    return prices ? [{ prices, count }] : [];
  });
  return {
    total: taken.reduce((total, { prices, count }) => total + Math.min(...prices) * count, 0),
    options: [...new Set(taken.flatMap(({ prices }) => prices))].filter((points) => points > 0),
  };
}

function tariffOf({ datasheet, enhancements }: Listing, unit: PricedUnit): Tariff {
  const { total, options } = optionsPaid(datasheet, unit);
  const wanted = unit.enhancement === undefined ? undefined : looseKey(unit.enhancement);
  const offers = wanted === undefined ? [] : enhancements.filter(({ name }) => looseKey(name) === wanted);
  const prices = datasheet.sizes
    .filter(({ minModels, maxModels }) => minModels <= unit.models && unit.models <= maxModels)
    .sort((a, b) => (a.fromCopy ?? 1) - (b.fromCopy ?? 1))
    .flatMap(({ minModels, points, pointsPerExtraModel = 0, fromCopy = 1, label = '' }) =>
      (offers.length > 0 ? offers : [{ points: 0, detachment: '' }]).map((offer) => ({
        tier: `${fromCopy}/${label}/${offer.detachment ?? ''}`,
        points: points + (unit.models - minModels) * pointsPerExtraModel + total + offer.points,
      })),
    );
  return { prices, options, open: wanted !== undefined && offers.length === 0 };
}

/** The listed price that explains what a unit pays, if any does. */
function explaining({ prices, options, open }: Tariff, paid: number): Tariff['prices'][number] | undefined {
  const step = open ? 1 : options.reduce(gcd, 0);
  return (
    prices.find(({ points }) => points === paid) ??
    prices.find(({ points }) => step > 0 && paid > points && (paid - points) % step === 0)
  );
}

/** Its own price if that is legal, or else the usual one. Undefined if the catalogue does not price its size. */
export function legalPrice(listing: Listing, unit: PricedUnit): number | undefined {
  const tariff = tariffOf(listing, unit);
  return explaining(tariff, unit.points) ? unit.points : tariff.prices[0]?.points;
}

export function checkSize({ datasheet }: Listing, { models }: Pick<Unit, 'models'>): Refused | undefined {
  const { name, sizes } = datasheet;
  if (sizes.length === 0 || sizes.some((size) => size.minModels <= models && models <= size.maxModels)) return;
  const legal = describeSizes(sizes);
  return refuse('illegal-unit-size', `${name} has ${legal} ${legal === '1' ? 'model' : 'models'}, not ${models}.`);
}

export function checkPrice(listing: Listing, unit: PricedUnit): Refused | undefined {
  const tariff = tariffOf(listing, unit);
  if (tariff.prices.length === 0 || explaining(tariff, unit.points)) return undefined;
  const legal = [...new Set(tariff.prices.map(({ points }) => points))].join(' or ');
  const has = [plural(unit.models), tariff.options.length > 0 && 'these options', unit.enhancement].filter(Boolean);
  const cost = `${tariff.open ? 'at least ' : ''}${legal} points`;
  return refuse(
    'wrong-points',
    `${listing.datasheet.name} with ${has.join(' and ')} costs ${cost}, not ${unit.points}.`,
  );
}

/**
 * What a unit costs once it changes, or its catalogue does. It stays in its tier, and goes on paying for whatever the
 * catalogue cannot see. Undefined if the catalogue does not price it.
 */
export function movedPrice(
  before: { listing: Listing | undefined; unit: PricedUnit },
  after: { listing: Listing; unit: PricedUnit },
): number | undefined {
  const [was, is] = [before.listing && tariffOf(before.listing, before.unit), tariffOf(after.listing, after.unit)];
  const paid = was && explaining(was, before.unit.points);
  const price = is.prices.find(({ tier }) => tier === paid?.tier) ?? is.prices[0];
  if (!was || !paid || !price || (is.open && !was.open)) return legalPrice(after.listing, after.unit);
  const surplus = before.unit.points - paid.points;
  const [[oldOption, ...others], [newOption = 0]] = [was.options, is.options];
  const repeats = !was.open && oldOption && others.length === 0 && is.options.length <= 1;
  const points = price.points + (repeats ? (surplus / oldOption) * newOption : surplus);
  return explaining(is, points) ? points : price.points;
}

/** The names on a datasheet's weapon profiles, without their modes. */
export function weaponNames({ weapons }: Datasheet): string[] {
  return [...new Set(weapons.map(({ name }) => name.split(' - ')[0] ?? name))];
}

/** Tells a unit's weapons from its other wargear, by the datasheet's profiles. */
export function sortWargear(datasheet: Datasheet, items: readonly string[]): Pick<Unit, 'weapons' | 'wargear'> {
  const weapons = new Set(weaponNames(datasheet).map(looseKey));
  const isWeapon = (item: string): boolean => weapons.has(looseKey(item));
  return { weapons: items.filter(isWeapon), wargear: items.filter((item) => !isWeapon(item)) };
}

export type BuiltUnit = PricedUnit & Pick<Unit, 'datasheet' | 'keywords' | 'factionKeywords'>;

/** A loadout as an Order of Battle lists it. A priced item is named each time that it is taken. */
export function buildUnit(datasheet: Datasheet, loadout: Loadout): BuiltUnit | Refused {
  const priced = priceLoadout(datasheet, loadout);
  if (isRefused(priced)) return priced;
  const given = (kind: string): string[] =>
    (loadout.choices ?? []).flatMap(({ option, choice, count = 1 }) => {
      const from = datasheet.options.find(({ name }) => catalogueKey(name) === catalogueKey(option));
      return from?.gives === kind ? Array<string>(count).fill(choice) : [];
    });
  const [taken, rules, swaps] = [given('wargear'), given('rule'), given('model')];
  const kept = (datasheet.wargear ?? []).filter((item) => priced.units.some(({ wargear }) => wargear.includes(item)));
  const plain = { name: datasheet.models[0]?.name ?? datasheet.name, count: loadout.models - swaps.length };
  const swapped = [...new Set(swaps)].map((name) => ({ name, count: swaps.filter((each) => each === name).length }));
  return {
    datasheet: datasheet.name,
    keywords: datasheet.keywords,
    factionKeywords: datasheet.factionKeywords,
    models: loadout.models,
    points: priced.points,
    ...sortWargear(datasheet, [...kept, ...taken]),
    ...(rules.length > 0 && { selectedRules: rules }),
    ...(swaps.length > 0 && { composition: [plain, ...swapped].filter(({ count }) => count > 0) }),
  };
}
