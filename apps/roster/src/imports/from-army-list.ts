import type { ArmyList, ListUnit, ListWarning } from '@warledger/army-lists';
import { includesName, Unit, type CrusadePack } from '@warledger/rules';
import { nameGiver } from '../units/unit-names';
import { ForcePast, UnitPast, type ImportedUnit, type ReviewedImport } from './reviewed-import';

const MAX_MODELS = Unit.properties.models.maximum ?? Infinity;
const MAX_POINTS = Unit.properties.points.maximum ?? Infinity;
const MAX_HONOURS = UnitPast.properties.honours.maxItems ?? Infinity;

type Warn = (message: string) => void;

const named = ({ name }: { name: string }): boolean => name !== '';

function pastOf(unit: ListUnit, name: string, warn: Warn): UnitPast | undefined {
  const { xp, scars, kills, battlesPlayed: battles, battlesSurvived: survived } = unit;
  if (xp + kills + battles + survived + scars.length + unit.honours.length === 0) return undefined;
  if (unit.honours.length > MAX_HONOURS) warn(`Only the first ${MAX_HONOURS} honours of ${name} are kept.`);
  const honours = unit.honours
    .filter(named)
    .slice(0, MAX_HONOURS)
    .map(({ kind, name, modifications }) => ({
      category: kind,
      name,
      ...(modifications && { modifications: modifications.filter(Boolean) }),
    }));
  return { xp, honours, scars: scars.filter(Boolean), tallies: { battles, survived, kills } };
}

function importedUnit(unit: ListUnit, giveName: (wanted: string) => string, warn: Warn): ImportedUnit {
  const { factionKeywords, weapons, wargear, enhancement } = unit;
  const datasheet = unit.datasheet || 'Unknown datasheet';
  const name = giveName(unit.name || datasheet);
  const points = Math.min(Math.ceil(unit.points), MAX_POINTS);
  const models = Math.min(unit.models, MAX_MODELS);
  if (points !== unit.points) warn(`${name} costs ${unit.points} points, which is entered as ${points}.`);
  if (models !== unit.models) warn(`${name} has ${unit.models} models, which is entered as ${models}.`);
  const past = pastOf(unit, name, warn);
  return {
    name,
    datasheet,
    points,
    models,
    ...(models === unit.models && { composition: unit.composition.filter(named) }),
    keywords: unit.keywords.filter((keyword) => !includesName(factionKeywords, keyword)),
    // Left out where the list names none, so that the unit takes its force's.
    ...(factionKeywords.length > 0 && { factionKeywords }),
    weapons,
    wargear,
    ...(enhancement && { enhancement }),
    ...(past && { past }),
  };
}

/** A list that only restates what every new force has brings no past, and need not wait for an organiser. */
function forcePastOf({ crusade }: ArmyList, { force }: CrusadePack): ForcePast | undefined {
  const fresh = { rp: force.startingRp, supplyLimit: force.startingSupplyLimit, battles: 0, victories: 0 };
  const stated = (Object.keys(ForcePast.properties) as (keyof ForcePast)[]).flatMap((field) => {
    const value = crusade?.[field] ?? undefined;
    return value === undefined ? [] : [[field, value] as const];
  });
  return stated.some(([field, value]) => value !== fresh[field]) ? Object.fromEntries(stated) : undefined;
}

/** Turns a list into what an Order of Battle can take, with names that `listed` has not used. */
export function fromArmyList(
  list: ArmyList,
  pack: CrusadePack,
  listed: readonly Unit[],
): ReviewedImport & { warnings: ListWarning[] } {
  const warnings = [...list.warnings];
  const warn: Warn = (message) => warnings.push({ message });
  const giveName = nameGiver(listed);
  const units = list.units.map((unit) => importedUnit(unit, giveName, warn));
  const bare = units.filter(({ keywords }) => keywords?.length === 0).length;
  if (bare > 0) {
    warn(
      `The list gives no keywords for ${bare} of its ${units.length} units. Add CHARACTER and any others that apply.`,
    );
  }
  const openingBalance = forcePastOf(list, pack);
  return { units, ...(openingBalance && { openingBalance }), warnings };
}
