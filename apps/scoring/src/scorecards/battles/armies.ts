import type { EntryList, EntryUnit } from '@warledger/contracts';
import { includesName, refuse, sameName, type Refused, type Unit } from '@warledger/rules';
import type { Army, ArmyUnit, MissionPack } from '@warledger/rules/matched-play';

/** A force's units, as the league has them. */
export interface OnRecord {
  readonly source: 'list' | 'muster' | 'order-of-battle';
  readonly units: ArmyUnit[];
}

const MOST_KEYWORDS = 60;

export function fromOrderOfBattle({ name, datasheet, points, models, ...unit }: Unit): ArmyUnit {
  const keywords = [...unit.keywords, ...unit.grantedKeywords].slice(0, MOST_KEYWORDS);
  const factionKeywords = [...unit.factionKeywords, ...unit.selectableKeywords].slice(0, MOST_KEYWORDS);
  return { name, datasheet, points, models, keywords, factionKeywords };
}

/** A list gives all of a unit's keywords together, so the pack says which are Faction keywords. */
export function fromList(pack: MissionPack, list: EntryList): ArmyUnit[] {
  const { factions = [], armies } = pack;
  const known = [
    ...factions.flatMap(({ name, keywords = [] }) => [name, ...keywords]),
    ...(armies ? [...armies.tooBroad, ...armies.allies] : []),
    ...(list.faction ? [list.faction] : []),
  ];
  return list.units.map(({ name, datasheet, points, models, keywords, warlord }: EntryUnit) => ({
    ...{ name, datasheet, points, models },
    keywords: keywords.filter((word) => !includesName(known, word)).slice(0, MOST_KEYWORDS),
    factionKeywords: keywords.filter((word) => includesName(known, word)).slice(0, MOST_KEYWORDS),
    ...(warlord && { warlord }),
  }));
}

/** A list may not say its Chapter, or any faction at all. What the player states fills that gap and no other. */
function aligned(pack: MissionPack, stated: readonly string[], unit: ArmyUnit): ArmyUnit {
  const { factions = [] } = pack;
  const named = factions.filter(({ id, name }) => includesName(stated, id) || includesName(stated, name));
  const has = factions.filter(({ name, keywords = [] }) =>
    [name, ...keywords].some((word) => includesName(unit.factionKeywords, word)),
  );
  const missing = named.filter(
    ({ parent }) =>
      unit.factionKeywords.length === 0 || (has.some(({ id }) => id === parent) && !has.some((each) => each.parent)),
  );
  const added = unit.factionKeywords.length + named.length === 0 ? stated : missing.map(({ name }) => name);
  return { ...unit, factionKeywords: [...unit.factionKeywords, ...added].slice(0, MOST_KEYWORDS) };
}

/** The army to check: what its player states, around the units on record. */
export function mustered(
  pack: MissionPack,
  stated: Army,
  { source, units }: OnRecord,
  faction: string,
  fielded?: readonly string[],
): Army | Refused {
  if (fielded && source !== 'order-of-battle') {
    return refuse('army-on-record', `This army is fielded whole, as its ${source} has it.`);
  }
  const unknown = fielded?.find((name) => !units.some((unit) => sameName(unit.name, name)));
  if (unknown) return refuse('unknown-unit', `The Order of Battle has no unit called ${unknown}.`);
  const chosen = fielded ? units.filter(({ name }) => includesName(fielded, name)) : units;
  const factions = stated.factions?.length ? stated.factions : [faction];
  return { ...stated, units: chosen.map((unit) => aligned(pack, factions, unit)) };
}
