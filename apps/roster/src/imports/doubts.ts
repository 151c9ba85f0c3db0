import {
  gainsExperience,
  honourLimit,
  newCard,
  supplyUsed,
  type CrusadePack,
  type OpeningCard,
  type Unit,
} from '@warledger/rules';
import { supplyUsedBy, type Force } from '../force.state';
import type { RecordedImport } from './reviewed-import';

export interface SupplyAfter {
  readonly supplyLimit: number;
  readonly supplyUsed: number;
  readonly fits: boolean;
}

export function supplyAfter(force: Force, { units, balance }: RecordedImport): SupplyAfter {
  const supplyLimit = balance?.supplyLimit ?? force.supplyLimit;
  const used = supplyUsedBy(force) + supplyUsed(units.map(({ unit }) => unit));
  return { supplyLimit, supplyUsed: used, fits: used <= supplyLimit };
}

function cardDoubts(
  pack: CrusadePack,
  unit: Unit,
  { unitId, xp = 0, honours = [], scars = [] }: OpeningCard,
): string[] {
  if (!gainsExperience(pack, unit)) {
    const dropped = xp + honours.length + scars.length > 0;
    return dropped ? [`${unit.name} never gains XP, so its XP, honours and scars are left out.`] : [];
  }
  const limit = honourLimit(pack, { ...newCard(unitId, unit), xp });
  return honours.length > limit ? [`${unit.name} has ${honours.length} Battle Honours; its limit is ${limit}.`] : [];
}

/** What is untidy about an import. None of it keeps an import out, but the player and the organiser should see it. */
export function doubtsAbout(pack: CrusadePack, force: Force, imported: RecordedImport): string[] {
  const { units, balance } = imported;
  if (!balance) {
    return units.flatMap(({ unit: { name, enhancement } }) =>
      enhancement
        ? [`${name} has ${enhancement}. The force pays the RP for it as the unit joins, and owes any that it lacks.`]
        : [],
    );
  }
  const { rp = 0, battles = Infinity, victories = 0 } = balance;
  const supply = supplyAfter(force, imported);
  const cards = new Map(balance.units.map((card) => [card.unitId, card]));
  return [
    ...(supply.fits
      ? []
      : [
          `${force.name} would use ${supply.supplyUsed} supply of ${supply.supplyLimit}, and be flagged as over its limit.`,
        ]),
    ...(rp > pack.force.maxRp ? [`${rp} RP is above the cap, so ${pack.force.maxRp} are kept.`] : []),
    ...(victories > battles ? [`The record has ${victories} victories in ${battles} battles.`] : []),
    ...units.flatMap(({ unitId, unit }) => cardDoubts(pack, unit, cards.get(unitId) ?? { unitId })),
  ];
}
