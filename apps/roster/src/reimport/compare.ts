import { Type, type Static } from '@sinclair/typebox';
import type { ArmyList } from '@warledger/army-lists';
import { id } from '@warledger/contracts';
import { includesName, supplyRequisition, supplyUsed, type Unit } from '@warledger/rules';
import type { DoubtfulMatches } from '../catalogues/fill-list';
import { priceAfter } from '../catalogues/unit-listing';
import { isListed, unitsOf, type Force } from '../force.state';
import { fromArmyList } from '../imports/from-army-list';
import { Warnings } from '../imports/preview';
import { completeUnit } from '../units/unit-fields';
import { nameGiver } from '../units/unit-names';
import { Difference, differences, type Setting } from './differences';
import { pair } from './pairing';

export const Comparison = Type.Object(
  {
    units: Type.Array(
      Type.Object({
        unitId: Type.Optional(id('its card. A new unit has none')),
        name: Type.String(),
        datasheet: Type.String(),
        differences: Type.Array(Difference, { description: 'Empty if the list and the card agree.' }),
      }),
      { description: "The list's units in its order, then the cards that it leaves out." },
    ),
    supply: Type.Object({
      supplyLimit: Type.Integer(),
      supplyNeeded: Type.Integer({ description: 'Supply Used once the force matches the list.' }),
      requisition: Type.Optional(Type.String({ description: 'What raises the limit, if it is too low.' })),
    }),
    warnings: Warnings,
  },
  { title: 'ListComparison', description: 'How a list differs from an Order of Battle.' },
);
export type Comparison = Static<typeof Comparison>;

function newcomer({ shelf, faction }: Setting, unit: Unit, mayBeEnhanced: boolean): Difference {
  const { enhancement, ...plain } = unit;
  if (enhancement === undefined) return { kind: 'new', detail: `Joins for ${unit.points} points.`, add: unit };
  if (mayBeEnhanced) {
    const detail = `Joins for ${unit.points} points. The force pays the RP for ${enhancement}.`;
    return { kind: 'new', detail, add: unit };
  }
  const points = priceAfter(shelf, faction, unit, plain);
  const cost =
    points === undefined ? `Check its points: the list has ${unit.points} with it.` : `It costs ${points} points.`;
  const detail = `Joins without ${enhancement}, which it can take when it gains a rank. ${cost}`;
  return { kind: 'new', detail, add: { ...plain, points: points ?? unit.points } };
}

/** A doubtful name means the datasheet that the force already has: the player settled that at the first import. */
export function withSettledMatches(force: Force, list: ArmyList, matches: DoubtfulMatches): ArmyList {
  const held = unitsOf(force).map(({ datasheet }) => datasheet);
  const guesses = new Map(matches.map(({ index, candidates }) => [index, candidates]));
  const units = list.units.map((unit, index) => {
    const settled = guesses.get(index)?.find(({ fields }) => includesName(held, fields.datasheet));
    return settled && !includesName(held, unit.datasheet) ? { ...unit, ...settled.fields } : unit;
  });
  return { ...list, units };
}

/** XP, honours and scars in the list are ignored: the cards keep their own history. */
export function compare(setting: Setting, force: Force, list: ArmyList, mayBeEnhanced: boolean): Comparison {
  const { pack, shelf, faction } = setting;
  const read = fromArmyList(list, pack, []);
  const listed = read.units.map(({ past, ...unit }) => completeUnit(unit, faction));
  // A name that was numbered only because the list repeats it must not pair a unit with a card.
  const asWritten = listed.map((unit, index) => ({ ...unit, name: list.units[index]?.name ?? unit.name }));
  const cards = force.entries.filter(isListed);
  const sheetOf = (unit: Unit): string => shelf?.listingOf(unit, faction)?.datasheet.name ?? unit.datasheet;
  const pairs = pair(unitsOf(force), asWritten, sheetOf);
  const giveName = nameGiver(unitsOf(force));

  const inList = listed.map((unit, index) => {
    const card = cards[pairs[index] ?? -1];
    const { datasheet } = unit;
    if (card)
      return { unitId: card.unitId, name: card.unit.name, datasheet, differences: differences(setting, card, unit) };
    const name = giveName(list.units[index]?.name.trim() || unit.name);
    return { name, datasheet, differences: [newcomer(setting, { ...unit, name }, mayBeEnhanced)] };
  });
  const gone: Difference = { kind: 'gone', detail: 'It is not in the list. It stays unless you remove it.' };
  const leftOut = cards
    .filter((_, index) => !pairs.includes(index))
    .map(({ unitId, unit: { name, datasheet } }) => ({ unitId, name, datasheet, differences: [gone] }));

  const supplyNeeded = supplyUsed(listed);
  const requisition = supplyNeeded > force.supplyLimit ? supplyRequisition(pack)?.id : undefined;
  return {
    units: [...inList, ...leftOut],
    supply: { supplyLimit: force.supplyLimit, supplyNeeded, requisition },
    warnings: list.warnings,
  };
}
