import { findEntry, sameName } from '../../crusade/names';
import { suggest } from '../../house-rules/faults';
import { refuse, type Refused } from '../../refusal';
import type { Secondary } from '../pack/objective';
import type { Faction, MissionPack } from '../pack/pack';
import { armyHas, hasAny, unitIs, type Army } from './army';

const wordsFor = ({ name, keywords = [] }: Faction): string[] => [name, ...keywords];

/** The factions and sub-factions whose secondaries an army may pick. */
export function factionsOf(pack: MissionPack, army: Army): Faction[] {
  const { factions = [] } = pack;
  const units = (army.units ?? []).filter((unit) => !unitIs(unit, ...(pack.armies?.allies ?? [])));
  const own = factions.filter((faction) =>
    army.units?.length
      ? units.length > 0 && units.every((unit) => unitIs(unit, ...wordsFor(faction)))
      : hasAny(army.factions ?? [], [faction.id, ...wordsFor(faction)]),
  );
  // A sub-faction with objectives of its own borrows none, which is what bars Black Templars from the Imperial Fists'.
  const borrows = (faction: Faction): boolean =>
    !faction.noSuccessors &&
    hasAny(army.successorOf ? [army.successorOf] : [], [faction.id, ...wordsFor(faction)]) &&
    own.some(({ id }) => id === faction.parent) &&
    !own.some(({ parent }) => parent);
  return factions.filter((each) => own.includes(each) || own.some(({ parent }) => parent === each.id) || borrows(each));
}

/** What every unit of an army with no list has. A faction's other keywords are left out, because only some units have them. */
export function keywordsOfFactions(pack: MissionPack, { factions = [] }: Army = {}): string[] {
  return [...factions, ...factionsOf(pack, { factions }).map(({ name }) => name)];
}

function barTo(pack: MissionPack, secondary: Secondary, own: Faction[], army: Army, enemy: Army): string | undefined {
  const { name, faction, armyLacks, enemyHas } = secondary;
  if (faction && !own.some(({ id }) => id === faction)) {
    return `${name} is only for an army that is all ${findEntry(pack.factions ?? [], faction)?.name ?? faction}.`;
  }
  if (armyLacks && armyHas(army, armyLacks)) return `${name} is not for an army with ${armyLacks.join(' or ')} units.`;
  if (enemyHas && !armyHas(enemy, enemyHas)) return `${name} needs an enemy with ${enemyHas.join(' or ')} units.`;
  return undefined;
}

/** The secondaries to offer a player. */
export function secondariesFor(pack: MissionPack, army: Army = {}, enemy: Army = {}): Secondary[] {
  const own = factionsOf(pack, army);
  return (pack.secondaries ?? []).filter((secondary) => !barTo(pack, secondary, own, army, enemy));
}

/** The keywords to ask a player about when their army has no list: the answers go in `Army.includes`. */
export function keywordsToDeclare(pack: MissionPack): string[] {
  const picks = (pack.secondaries ?? []).flatMap(({ armyLacks = [], enemyHas = [] }) => [...armyLacks, ...enemyHas]);
  return [...new Set([...picks, ...(pack.armies?.allies ?? [])])];
}

/** The ids of a player's secondaries, from ids or names. None means the default ones. */
export function checkPicks(
  pack: MissionPack,
  picked: readonly string[],
  army: Army = {},
  enemy: Army = {},
): string[] | Refused {
  const { picks, secondaries = [] } = pack;
  if (!picks) return refuse('no-picks', `${pack.name} has no secondaries to pick.`);
  const wanted = picked.length > 0 ? picked : picks.defaults;
  if (wanted.length !== picks.count) {
    return refuse('wrong-number-of-picks', `Pick ${picks.count} secondaries, not ${wanted.length}.`);
  }
  const own = factionsOf(pack, army);
  const chosen: Secondary[] = [];
  for (const name of wanted) {
    const secondary = findEntry(secondaries, name);
    if (!secondary) {
      const names = secondaries.map((each) => each.name);
      return refuse('unknown-secondary', `${pack.name} has no secondary called ${name}. ${suggest(name, names)}`);
    }
    if (chosen.includes(secondary)) return refuse('secondary-repeated', `${secondary.name} is picked twice.`);
    const bar = barTo(pack, secondary, own, army, enemy);
    if (bar) return refuse('secondary-not-allowed', bar);
    const { category = '' } = secondary;
    const rival = chosen.find((each) => each.category && sameName(each.category, category));
    if (rival) return refuse('category-repeated', `${rival.name} and ${secondary.name} are both ${category}.`);
    chosen.push(secondary);
  }
  return chosen.map(({ id }) => id);
}
