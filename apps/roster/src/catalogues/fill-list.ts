import { setImmediate as breathe } from 'node:timers/promises';
import { Type, type Static } from '@sinclair/typebox';
import type { ArmyList, ListUnit } from '@warledger/army-lists';
import { includesName, legalPrice, matchDatasheet, sortWargear, Unit, type Datasheet } from '@warledger/rules';
import type { Shelf } from './shelf';

const Candidate = Type.Object({
  faction: Type.String({ description: 'The army whose book it is in.' }),
  fields: Type.Pick(Unit, ['datasheet', 'points', 'keywords', 'factionKeywords', 'weapons', 'wargear'], {
    description: 'Lay these over the unit to accept the match.',
  }),
});

export const DoubtfulMatches = Type.Array(
  Type.Object({
    index: Type.Integer({ description: "The unit's place in the list, counted from 0." }),
    candidates: Type.Array(Candidate, { description: 'The likeliest first.' }),
  }),
  { description: 'Units whose datasheets the catalogue can only guess. They are left as the list has them.' },
);
export type DoubtfulMatches = Static<typeof DoubtfulMatches>;

/** What the list says is kept, but for a price that the catalogue does not allow. */
function filled(shelf: Shelf, faction: string, unit: ListUnit, datasheet: Datasheet): ListUnit {
  // A text list tells only a unit's role, by the heading that it is under.
  const more = unit.keywords.filter(
    (keyword) => !includesName([...datasheet.keywords, ...unit.factionKeywords], keyword),
  );
  const described = {
    ...unit,
    datasheet: datasheet.name,
    keywords: [...datasheet.keywords, ...more],
    factionKeywords: datasheet.factionKeywords.length > 0 ? datasheet.factionKeywords : unit.factionKeywords,
    ...(unit.weapons.length === 0 && sortWargear(datasheet, unit.wargear)),
  };
  const enhancements = shelf.enhancementsOf([faction, ...described.factionKeywords, datasheet.faction]);
  return { ...described, points: legalPrice({ datasheet, enhancements }, described) ?? unit.points };
}

/** Completes a list from the datasheets that its units surely mean, and gathers the guesses for the others. */
export async function fillList(
  list: ArmyList,
  shelf: Shelf | undefined,
  faction: string = list.faction ?? '',
): Promise<{ list: ArmyList; matches: DoubtfulMatches }> {
  if (!shelf) return { list, matches: [] };
  const [units, warnings] = [[...list.units], [...list.warnings]];
  const matches: DoubtfulMatches = [];
  for (const [index, unit] of list.units.entries()) {
    const datasheet = shelf.listingOf(unit, faction)?.datasheet;
    if (datasheet) {
      const { points } = (units[index] = filled(shelf, faction, unit, datasheet));
      if (points === unit.points) continue;
      warnings.push({ message: `${unit.name} costs ${points} points in this league; the list has ${unit.points}.` });
      continue;
    }
    // A guess goes through every datasheet, so other requests get their turn between units.
    await breathe();
    const guess = matchDatasheet(unit.datasheet, faction, shelf.catalogue.datasheets);
    if (guess.confidence === 'none') continue;
    const candidates = [guess.match, ...(guess.confidence === 'doubtful' ? guess.alternatives : [])].map((each) => {
      const { datasheet, points, keywords, factionKeywords, weapons, wargear } = filled(shelf, faction, unit, each);
      const fields = { datasheet, points: Math.ceil(points), keywords, factionKeywords, weapons, wargear };
      return { faction: each.faction, fields };
    });
    matches.push({ index, candidates });
  }
  return { list: { ...list, units, warnings }, matches };
}
