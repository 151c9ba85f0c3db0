import type { ListUnit, ModelGroup } from '../army-list';
import { unitOf } from '../assemble';
import { withoutRank } from '../names';
import { crusadeCard, isCardEntry } from './crusade-card';
import { subtree, type Selection } from './roster-tree';

const FACTION = /^FACTION: ?/;
/** Categories that steer the builder and are printed on no datasheet. */
const BOOKKEEPING =
  /^(?:CONFIGURATION|ORDER OF BATTLE|REFERENCE|UNIT|WARLORD|ALLIED UNITS|UNCATEGORI[SZ]ED|NO FORCE ORG SLOT|CRUSADE RELIC)$|^(?:RANGED|MELEE|PISTOL|PSYCHIC|TORRENT|ASSAULT|EXTRA ATTACKS) WEAPON$|\bDX\b|:$/;

const hasUnitProfile = ({ profileTypes }: Selection): boolean => profileTypes.includes('Unit');
const isBody = (selection: Selection): boolean => selection.type === 'unit' || selection.type === 'model';
const isWeapon = ({ profileTypes }: Selection): boolean => profileTypes.some((type) => /\bweapons?$/i.test(type));
const isWarlord = ({ name }: Selection): boolean => /^Warlord$/i.test(name);

/** Configuration sits among the units, and some real units have the type "upgrade". */
export function isUnit(selection: Selection): boolean {
  return subtree(selection).some((each) => isBody(each) || hasUnitProfile(each));
}

export function rosterUnit(unit: Selection, points: number): ListUnit {
  const datasheet = withoutRank(unit.name) || 'Unnamed unit';
  const all = subtree(unit);
  const categories = all
    .filter((each) => each === unit || isBody(each))
    .flatMap((each) => each.categories.map((category) => category.toUpperCase()));
  const keywords = categories.filter((category) => !FACTION.test(category) && !BOOKKEEPING.test(category));
  const factionKeywords = categories
    .filter((category) => FACTION.test(category) && !category.includes('<'))
    .map((category) => category.replace(FACTION, ''));

  const items = all.filter((each) => each !== unit && !isBody(each) && !hasUnitProfile(each) && !isWarlord(each));
  const carried = items.filter((item) => !isCardEntry(item));
  const enhancement = findEnhancement(carried, keywords);
  const gear = carried.filter((item) => item !== enhancement);
  // A choice such as "Pistol and sword" only wraps the items below it.
  const isBundle = (item: Selection): boolean => item.children.some(isWeapon);
  const isChoice = (item: Selection): boolean => item.children.length > 0 && item.profileTypes.length === 0;

  return unitOf(datasheet, points, {
    name: unit.customName,
    composition: models(unit),
    keywords,
    factionKeywords,
    weapons: gear.filter(isWeapon).map(({ name }) => name),
    wargear: gear.filter((item) => !isWeapon(item) && !isBundle(item) && !isChoice(item)).map(({ name }) => name),
    enhancement: enhancement?.name,
    warlord: all.some(isWarlord),
    ...crusadeCard(unit),
  });
}

function models(selection: Selection): ModelGroup[] {
  const own = { name: withoutRank(selection.name), count: selection.number };
  const below = selection.children.flatMap(models);
  // A model with a profile of its own stands beside the drones or servitors that it brings.
  if (selection.type === 'model' && hasUnitProfile(selection)) return [own, ...below];
  if (below.length > 0) return below;
  return isBody(selection) || hasUnitProfile(selection) ? [own] : [];
}

/** BattleScribe names no groups. There, an Enhancement is a CHARACTER's priced ability, in an edition of free wargear. */
function findEnhancement(items: Selection[], keywords: string[]): Selection | undefined {
  const named = items.find(({ group }) => group.some((part) => /\bEnhancements?$/i.test(part)));
  if (named || !keywords.includes('CHARACTER')) return named;
  const wargearIsFree = items.some(({ profileTypes }) =>
    profileTypes.some((type) => /^(?:Ranged|Melee) Weapons$/.test(type)),
  );
  if (!wargearIsFree) return undefined;
  return items.find((item) => item.group.length === 0 && item.points > 0 && item.profileTypes.includes('Abilities'));
}
