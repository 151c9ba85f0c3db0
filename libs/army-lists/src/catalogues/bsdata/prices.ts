import type { UnitSize } from '@warledger/rules';
import type { Entry } from './book';
import { comparisonsIn, holds, isHidden, type Situation } from './conditions';
import { isCrusade, isEnhancement, ownPoints, type Shelf } from './shelf';

/** Above any real unit, for a model whose entry states no limit. */
const MOST_MODELS = 100;

/** One way to fill an entry. Only the cheapest is kept for each number of selections and models. */
interface Build {
  selections: number;
  models: number;
  points: number;
  /** The entry or group that these selections are of. */
  of?: Entry;
  parts: Build[];
}

const NOTHING: Build = { selections: 0, models: 0, points: 0, parts: [] };

/** A unit's legal sizes, each at the price of its cheapest build in an army with no detachment or other choice made. */
export function sizesOf(unit: Entry, army: Situation): UnitSize[] {
  const builds = cheapest(oneOf(unit, { ...army, count: () => 0 }, []), ({ models }) => models)
    .filter((build, _, all) => build.models > 0 || all.length === 1)
    .sort((a, b) => a.models - b.models);
  const sizes = copyThresholds(unit, army.shelf).flatMap((copy) => {
    const prices = builds.map((build) => {
      const count = (childId: string, scope: string): number =>
        scope === 'roster' || scope === 'force'
          ? 0
          : childId === 'model'
            ? build.models
            : countOf(childId, build, army);
      const points = build.points + modifiedPoints(unit, { ...army, copy, count });
      return { models: Math.max(1, build.models), points };
    });
    return bands(prices).map((size) => (copy > 1 ? { ...size, fromCopy: copy } : size));
  });
  return sizes.some(({ points }) => points !== 0) ? sizes : [];
}

/** How many of an entry its parent holds. A limit that other choices can raise is taken at its highest. */
export function boundsOf(entry: Entry, shelf: Shelf): { min: number; max: number } {
  let [min, max] = [0, Infinity];
  shelf.spend(entry.bounds.length * entry.modifiers.length);
  for (const { id, type, value } of entry.bounds.filter((bound) => bound.value >= 0)) {
    if (type === 'min') min = Math.max(min, value);
    if (type !== 'max') continue;
    const raised = entry.modifiers
      .filter(({ field, type: change }) => field === id && change !== 'decrement')
      .map((modifier) => (Number(modifier.value) || 0) + (modifier.type === 'increment' ? value : 0));
    max = Math.min(
      max,
      raised.reduce((most, each) => Math.max(most, each), value),
    );
  }
  return { min, max };
}

/** What a plain choice of wargear must cost at least: the part of its price that is already in the unit's. */
export function leastPoints(group: Entry, shelf: Shelf): number {
  if (group.type !== 'group' || boundsOf(group, shelf).min === 0) return 0;
  const [first = 0, ...others] = shelf.childrenOf(group).map(ownPoints);
  return others.reduce((least, points) => Math.min(least, points), first);
}

/** The builds of one selection of an entry, without the entry's own cost. */
function oneOf(entry: Entry, army: Situation, ancestors: string[]): Build[] {
  const builds = contents(entry, army, ancestors, Infinity, false);
  // A model's own parts, such as a crew or drones, are not models of the unit.
  const counted = entry.type === 'model' ? builds.map((build) => ({ ...build, models: 1 })) : builds;
  return cheapest(counted, ({ models }) => models);
}

function contents(entry: Entry, army: Situation, ancestors: string[], most: number, counted: boolean): Build[] {
  army.shelf.spend(1, ancestors.length);
  const path = [...ancestors, entry.id];
  let builds = [NOTHING];
  for (const child of army.shelf.childrenOf(entry)) {
    if (path.includes(child.id) || isCrusade(child) || isEnhancement(child) || isHidden(child, army)) continue;
    const additions = child.type === 'group' ? ofGroup(child, army, path, most) : ofEntry(child, army, path, most);
    if (additions.length === 0) continue;
    army.shelf.spend(builds.length * additions.length);
    const sums = builds.flatMap((build) => additions.map((addition) => joined(build, addition)));
    const fitting = sums.filter(({ selections, models }) => selections <= most && models <= MOST_MODELS);
    if (fitting.length > 0) builds = cheapest(fitting, (each) => each.models + (counted ? 1000 * each.selections : 0));
  }
  return builds;
}

function ofGroup(group: Entry, army: Situation, ancestors: string[], most: number): Build[] {
  const { min, max } = boundsOf(group, army.shelf);
  const builds = contents(group, army, ancestors, Math.min(max, most), true).map((build) => ({
    ...build,
    of: group,
    parts: [build],
  }));
  if (builds.some(({ models }) => models > 0)) {
    const legal = builds.filter(({ selections }) => selections >= min);
    return legal.length > 0 ? legal : builds;
  }
  const points = Math.max(builds[0]?.points ?? 0, min * leastPoints(group, army.shelf));
  return points === 0 ? [] : [{ ...NOTHING, points }];
}

function ofEntry(entry: Entry, army: Situation, ancestors: string[], most: number): Build[] {
  const { min, max } = boundsOf(entry, army.shelf);
  const singles = oneOf(entry, army, ancestors);
  const each = modifiedPoints(entry, army);
  if (!singles.some(({ models }) => models > 0)) {
    const points = min * (each + (singles[0]?.points ?? 0));
    return points === 0 ? [] : [{ ...NOTHING, points }];
  }
  const stated = Math.min(max, most);
  const limit = Math.min(MOST_MODELS, stated === Infinity ? Math.max(min, 1) : stated);
  army.shelf.spend(limit * singles.length);
  const builds = min === 0 ? [NOTHING] : [];
  for (let count = Math.max(min, 1); count <= limit; count++) {
    for (const single of singles) {
      const [models, points] = [count * single.models, count * (single.points + each)];
      builds.push({ selections: count, models, points, of: entry, parts: [single] });
    }
  }
  return builds;
}

const joined = (a: Build, b: Build): Build => ({
  selections: a.selections + b.selections,
  models: a.models + b.models,
  points: a.points + b.points,
  parts: [a, b],
});

function cheapest(builds: Build[], keyOf: (build: Build) => number): Build[] {
  const best = new Map<number, Build>();
  for (const build of builds) {
    const rival = best.get(keyOf(build));
    if (!rival || build.points < rival.points) best.set(keyOf(build), build);
  }
  return [...best.values()];
}

function countOf(id: string, top: Build, { shelf }: Situation): number {
  let count = 0;
  const pending = [top];
  for (let build = pending.pop(); build; build = pending.pop()) {
    shelf.spend(1);
    if (build.of && id !== '' && (build.of.id === id || build.of.targetId === id)) count += build.selections;
    else pending.push(...build.parts);
  }
  return count;
}

function modifiedPoints(entry: Entry, situation: Situation): number {
  let points = ownPoints(entry);
  situation.shelf.spend(entry.modifiers.length + entry.costs.length);
  for (const { type, field, value, when, repeat } of entry.modifiers) {
    if (!situation.shelf.isPoints(field) || !holds(when, situation)) continue;
    const times = repeat
      ? Math.floor((situation.count?.(repeat.childId, 'self') ?? 0) / repeat.every) * repeat.times
      : 1;
    if (type !== 'set') points += (type === 'increment' ? times : -times) * Number(value);
    else if (times > 0) points = Number(value);
  }
  return points;
}

/** The copies of a unit at which its price can change. */
function copyThresholds(unit: Entry, shelf: Shelf): number[] {
  const copies = unit.modifiers
    .filter(({ field }) => shelf.isPoints(field))
    .flatMap(({ when }) => [...comparisonsIn(when, shelf)])
    .filter(({ kind, value }) => kind === 'earlier-copies' && value >= 0 && value < 10)
    .map(({ test, value }) => Math.floor(value) + (test === 'greaterThan' || test === 'atMost' ? 2 : 1));
  return [...new Set([1, ...copies])].sort((a, b) => a - b);
}

/** Joins neighbouring sizes that cost the same, or of which every model costs the same. */
function bands(prices: { models: number; points: number }[]): UnitSize[] {
  const sizes: UnitSize[] = [];
  for (const { models, points } of prices) {
    const last = sizes.at(-1);
    const each = points / models;
    const follows = last?.maxModels === models - 1;
    if (follows && last.points === points && !last.pointsPerExtraModel) last.maxModels = models;
    else if (follows && last.points === each * last.minModels && isPerModel(last, each, prices)) {
      Object.assign(last, { maxModels: models, pointsPerExtraModel: each });
    } else sizes.push({ minModels: models, maxModels: models, points });
  }
  return sizes;
}

const isPerModel = (size: UnitSize, each: number, prices: { models: number; points: number }[]): boolean =>
  Number.isInteger(each) && prices.every(({ models, points }) => models < size.minModels || points === each * models);
