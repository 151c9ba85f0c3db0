import { Type, type Static } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import type { Deposit } from '@warledger/ledger';
import { flag, label, oneOf, signed, Unit, whole } from '@warledger/rules';
import { isListed, supplyUsedBy, unitsOf, type Entry, type Force } from '../force.state';

const notes = Type.Optional(Type.String({ description: "The player's notes." }));

export const supplyFields = {
  supplyLimit: signed('Its Supply Limit.'),
  supplyUsed: Type.Integer({ description: 'The points of its units.' }),
  overSupplyLimit: Type.Boolean({ description: 'It loses nothing, but can add no points until it fits.' }),
};

export const ForceSummary = Type.Object(
  {
    forceId: id('the force'),
    seasonId: id('its season'),
    memberId: id('its player'),
    name: label('Its name.'),
    faction: label('Its faction.'),
    matchedPlay: Type.Optional(flag('It is a matched-play entrant, with a list under `entries` and no units here.')),
    ...supplyFields,
    unitCount: whole('How many units it has.'),
    waitingImportId: Type.Optional(id('an import that awaits an organiser')),
  },
  { title: 'ForceSummary' },
);
export type ForceSummary = Static<typeof ForceSummary>;

const ListedUnit = Type.Object({ unitId: id('the unit'), ...Unit.properties, notes }, { title: 'ListedUnit' });

const DepartedUnit = Type.Object(
  { ...ListedUnit.properties, departed: oneOf(['removed', 'lost'], 'Only a removal can be retracted.') },
  { title: 'DepartedUnit' },
);

export const OrderOfBattle = Type.Object(
  {
    ...ForceSummary.properties,
    notes,
    units: Type.Array(ListedUnit, { description: 'In the order that they joined.' }),
    departed: Type.Array(DepartedUnit, { description: 'Units that were removed or lost. They use no supply.' }),
  },
  { title: 'OrderOfBattle', description: "A force's units and supply." },
);
export type OrderOfBattle = Static<typeof OrderOfBattle>;

export function supplyOf(force: Force): Pick<ForceSummary, keyof typeof supplyFields> {
  const supplyUsed = supplyUsedBy(force);
  return { supplyLimit: force.supplyLimit, supplyUsed, overSupplyLimit: supplyUsed > force.supplyLimit };
}

export function summaryOf(force: Force): ForceSummary {
  const { forceId, seasonId, memberId, name, faction, matchedPlay } = force;
  const waitingImportId = force.waitingImport?.importId;
  return {
    forceId,
    seasonId,
    memberId,
    name,
    faction,
    matchedPlay,
    ...supplyOf(force),
    unitCount: unitsOf(force).length,
    waitingImportId,
  };
}

export function orderOfBattleOf(force: Force, texts: ReadonlyMap<string, Deposit>): OrderOfBattle {
  const notesOf = ({ notesDigest }: Entry | Force): string | undefined => texts.get(notesDigest ?? '')?.text;
  const show = (entry: Entry): Static<typeof ListedUnit> => ({
    unitId: entry.unitId,
    ...entry.unit,
    notes: notesOf(entry),
  });
  return {
    ...summaryOf(force),
    notes: notesOf(force),
    units: force.entries.filter(isListed).map(show),
    departed: force.entries
      .filter((entry) => !isListed(entry))
      .map((entry) => ({ ...show(entry), departed: entry.lost ? 'lost' : 'removed' })),
  };
}
