import type { ArmyList, ListUnit, ListWarning, ModelGroup } from './army-list';
import { checkUnitCount, LIST_LIMITS, tooLarge } from './limits';
import { distinct } from './names';

/** What a reader found. The totals, and the warnings that every format shares, are added here. */
export type Draft = Omit<ArmyList, 'points'>;

export function unitOf(datasheet: string, points: number, details: Partial<ListUnit> = {}): ListUnit {
  const composition = mergeModels(details.composition ?? []);
  if (composition.length === 0) composition.push({ name: datasheet, count: details.models ?? 1 });
  const factionKeywords = distinct(details.factionKeywords ?? []);
  return {
    datasheet,
    name: details.name || datasheet,
    points,
    models: countModels(composition),
    composition,
    keywords: distinct([...(details.keywords ?? []), ...factionKeywords]),
    factionKeywords,
    weapons: distinct(details.weapons ?? []),
    wargear: distinct(details.wargear ?? []),
    ...(details.enhancement ? { enhancement: details.enhancement } : {}),
    warlord: details.warlord ?? false,
    xp: details.xp ?? 0,
    honours: details.honours ?? [],
    scars: details.scars ?? [],
    kills: details.kills ?? 0,
    battlesPlayed: details.battlesPlayed ?? 0,
    battlesSurvived: details.battlesSurvived ?? 0,
  };
}

export const countModels = (groups: ModelGroup[]): number => groups.reduce((sum, { count }) => sum + count, 0);

function mergeModels(groups: ModelGroup[]): ModelGroup[] {
  const counts = new Map<string, number>();
  for (const { name, count } of groups) if (count > 0) counts.set(name, (counts.get(name) ?? 0) + count);
  return [...counts].map(([name, count]) => ({ name, count }));
}

/** Old editions price some wargear in fractions of a point, which binary sums would blur. */
export function sumPoints(points: number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 100) / 100;
}

/** The faction keyword that most units carry. A tie goes to the first of `preferred`. */
export function sharedFaction(units: ListUnit[], preferred: string[] = []): string | null {
  const carriers = new Map(preferred.map((keyword) => [keyword, 0]));
  for (const keyword of units.flatMap((unit) => unit.factionKeywords)) {
    carriers.set(keyword, (carriers.get(keyword) ?? 0) + 1);
  }
  let [faction, most]: [string | null, number] = [null, 0];
  for (const [keyword, count] of carriers) if (count > most) [faction, most] = [keyword, count];
  return faction;
}

export function assemble({
  format,
  name,
  faction,
  detachment,
  statedPoints,
  units,
  crusade,
  warnings,
}: Draft): ArmyList {
  checkUnitCount(units.length);
  if (units.flatMap(Object.values).some((items) => Array.isArray(items) && items.length > LIST_LIMITS.itemsPerUnit)) {
    throw tooLarge(`${LIST_LIMITS.itemsPerUnit} items of a kind in one unit`);
  }
  const points = sumPoints(units.map((unit) => unit.points));
  const list = { format, name, faction, detachment, statedPoints, points, units, ...(crusade && { crusade }) };
  const all = [...doubts(list).map((message) => ({ message })), ...warnings];
  return { ...list, warnings: capped(all) };
}

function doubts({ statedPoints, points, units, crusade }: Omit<ArmyList, 'warnings'>): string[] {
  const found: string[] = [];
  if (units.length === 0) found.push('The list has no units.');
  if (statedPoints !== null && statedPoints !== points) {
    found.push(`The list states ${statedPoints} points, but its units add up to ${points}.`);
  }
  const supplyLimit = crusade?.supplyLimit ?? Infinity;
  if (points > supplyLimit)
    found.push(`The units add up to ${points} points, over the Supply Limit of ${supplyLimit}.`);
  const warlords = units.filter((unit) => unit.warlord).length;
  if (warlords > 1) found.push(`${warlords} units are marked as the Warlord.`);
  for (const { name, xp, honours, scars, battlesPlayed, battlesSurvived } of units) {
    if (xp === 0 && honours.length > 0) found.push(`${name} has a Battle Honour but no XP.`);
    if (xp === 0 && scars.length > 0) found.push(`${name} has a Battle Scar but no XP.`);
    if (battlesSurvived > battlesPlayed) {
      found.push(`${name} has survived ${battlesSurvived} battles but played ${battlesPlayed}.`);
    }
  }
  return found;
}

function capped(warnings: ListWarning[]): ListWarning[] {
  const hidden = warnings.length - LIST_LIMITS.warnings;
  if (hidden <= 0) return warnings;
  return [...warnings.slice(0, LIST_LIMITS.warnings), { message: `Further warnings are not shown (${hidden}).` }];
}
